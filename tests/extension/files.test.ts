import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { BOT_NAMES } from '../../tools/bots';
import { EXTENSION, load, MANIFEST, phrases, PROJECT } from './fakeEditor';

const read = (path: string) => readFileSync(join(EXTENSION, path), 'utf8');
const list = (folder: string) =>
  readdirSync(join(EXTENSION, folder), { recursive: true, encoding: 'utf8' }).filter((file) => /\.[jt]s$/.test(file));

it('has in dist what `tsc -p extensions/westward-tools` writes, and nothing else', () => {
  const { config } = ts.readConfigFile(join(EXTENSION, 'tsconfig.json'), ts.sys.readFile);
  const compiled = list('src').map((file) => [
    file.replace(/ts$/, 'js'),
    ts.transpileModule(read(`src/${file}`), config).outputText,
  ]);
  const committed = list('dist').map((file) => [file, read(`dist/${file}`)]);
  expect(Object.fromEntries(committed)).toEqual(Object.fromEntries(compiled));
});

it("has the game's icon", () => {
  const icon = readFileSync(join(EXTENSION, MANIFEST.panels.default.icon));
  expect(icon.equals(readFileSync(join(PROJECT, 'tools/web/public/icons/icon-192.png')))).toBe(true);
});

it("requires only its own files, and modules that the editor's Node 14 has", () => {
  const required = list('dist').flatMap((file) => read(`dist/${file}`).match(/(?<=require\(")[^.][^"]*/g) ?? []);
  expect(new Set(required)).toEqual(new Set(['child_process', 'fs', 'path']));
});

it('names in its manifest only what is there', () => {
  const { name, main, panels, contributions } = MANIFEST;
  const methods = Object.values<{ methods: string[] }>(contributions.messages).flatMap((message) => message.methods);
  expect(name).toBe(basename(EXTENSION));
  expect(methods).toEqual(Object.keys(load(main).methods));
  expect(existsSync(join(EXTENSION, panels.default.main))).toBe(true);
});

it('has every phrase of the manifest and the template in both languages, with the same blanks', () => {
  const [zh, en] = [phrases('zh'), phrases('en')];
  const used = [
    ...read('package.json').matchAll(/i18n:westward-tools\.(\w+)/g),
    ...read('static/panel.html').matchAll(/data-phrase="(\w+)"/g),
  ].map(([, key]) => `westward-tools.${key}`);
  const blanks = (text: string) => String(text.match(/{\w+}/g)?.sort());
  expect(used).toEqual(expect.arrayContaining(['westward-tools.description', 'westward-tools.run']));
  expect(used.filter((key) => !zh[key] || !en[key])).toEqual([]);
  expect(Object.keys(zh).filter((key) => blanks(zh[key]) !== blanks(en[key]))).toEqual([]);
});

it('offers every bot that the command line has', () => {
  const [select] = read('static/panel.html').match(/<select name="bot">.*?<\/select>/s);
  expect(new Set(select.match(/(?<=value=")\w+/g))).toEqual(new Set(BOT_NAMES));
});

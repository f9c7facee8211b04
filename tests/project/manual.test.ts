import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const ROOT = path.resolve(__dirname, '../..');
const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => path.join(folder, name)),
);

const proseOf = (file: string) => readFileSync(file, 'utf8').replace(/```[^]*?```/g, '');
const found = (file: string, pattern: RegExp) => Array.from(proseOf(file).matchAll(pattern), ([, text]) => text);

/** As GitHub makes them from headings. */
function anchorsOf(file: string): string[] {
  return found(file, /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(from: string, link: string): boolean {
  const [name, anchor] = link.split('#');
  const file = name ? path.resolve(path.dirname(from), name) : from;
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

it.each(PAGES)('links from %s only to files and headings that are there', (page) => {
  const file = path.join(ROOT, page);
  const links = found(file, /(?:\]\(|src=")(?!\w+:)([^)"]+)/g);
  expect(links.filter((link) => !leadsSomewhere(file, link))).toEqual([]);
});

it('names only files and folders of the rules that are there', () => {
  const examples = ['rules/systems/peaches'];
  const named = PAGES.flatMap((page) => found(path.join(ROOT, page), /`(rules\/[\w/.]+)`/g));
  expect(named.filter((name) => !existsSync(path.join(ROOT, 'assets/scripts', name)))).toEqual(examples);
});

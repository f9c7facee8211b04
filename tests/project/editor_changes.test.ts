import { generate, planFiles, type PlannedFile } from '../../tools/layouts/generator/generate';
import { PREFAB, sampleLayouts, SampleProject, SCENE } from './SampleProject';

let sample: SampleProject;
beforeEach(() => (sample = new SampleProject()));
afterEach(() => sample.dispose());

const statuses = (files: PlannedFile[]) => files.map((file) => file.status);
const amountText = () => sample.find(SCENE, '_string')._string;
const vec3 = (x: number, y: number) => ({ __type__: 'cc.Vec3', x, y, z: 0 });

it('finds the one file that is behind its layout, and then rewrites it', () => {
  expect(statuses(planFiles(sample.dir, sampleLayouts('99')))).toEqual(['stale', 'current']);
  expect(amountText()).toBe('0');

  generate(sample.dir, sampleLayouts('99'));
  expect(amountText()).toBe('99');
  expect(statuses(planFiles(sample.dir, sampleLayouts('99')))).toEqual(['current', 'current']);
});

it.each<[string, [string, unknown?], Record<string, unknown>]>([
  ['a moved node', ['_name', 'Icon'], { _lpos: vec3(5, 0) }],
  ['a hidden node', ['_name', 'Icon'], { _active: false }],
  ['a new margin', ['_top', 20], { _top: 30 }],
  ['a cleared frame', ['_spriteFrame'], { _spriteFrame: null }],
  ['a tuned property', ['rollSeconds'], { rollSeconds: 2 }],
  ['a rewired property', ['rollSeconds'], { icons: [{ __id__: 2 }] }],
])('keeps %s from the editor, however often it runs', (_, target, changes) => {
  sample.change(SCENE, target, changes);
  const edited = sample.read(SCENE);

  expect(statuses(generate(sample.dir, sampleLayouts()))).toEqual(['edited', 'current']);
  generate(sample.dir, sampleLayouts('99'));
  expect(statuses(generate(sample.dir, sampleLayouts('99')))).toEqual(['diverged', 'current']);
  expect(sample.read(SCENE)).toBe(edited);
});

it('overwrites only the edited file that is forced', () => {
  sample.change(SCENE, ['_string'], { _string: 'edited' });
  sample.change(PREFAB, ['_active'], { _active: false });
  generate(sample.dir, sampleLayouts(), (assetPath) => assetPath === SCENE);
  expect(amountText()).toBe('0');
  expect(sample.find(PREFAB, '_active')._active).toBe(false);
});

it('keeps a file with a merge conflict until it is forced', () => {
  sample.write(SCENE, `<<<<<<< HEAD\n${sample.read(SCENE)}`);
  expect(statuses(generate(sample.dir, sampleLayouts()))).toEqual(['edited', 'current']);
  generate(sample.dir, sampleLayouts(), () => true);
  expect(amountText()).toBe('0');
});

it('still updates a file that Creator merely saved again', () => {
  sample.change(SCENE, ['_name', 'Purse'], { _lpos: vec3(-250, 700) });
  sample.change(SCENE, ['_name', 'Icon'], { _lpos: vec3(1e-13, 0), _id: 'another' });
  sample.change(SCENE, ['_string'], { _actualFontSize: 31 });
  const entries = JSON.parse(sample.read(SCENE));
  const labelIndex = entries.findIndex((entry: object) => '_string' in entry);
  entries[labelIndex - 1]._contentSize.width = 13.35;
  entries[1]._prefab = { __id__: entries.push({ __type__: 'cc.PrefabInfo', root: null }) - 1 };
  const reordered = entries.map((entry: object) => Object.fromEntries(Object.entries(entry).reverse()));
  sample.write(SCENE, JSON.stringify(reordered));

  expect(statuses(planFiles(sample.dir, sampleLayouts()))).toEqual(['current', 'current']);
  generate(sample.dir, sampleLayouts('99'));
  expect(amountText()).toBe('99');
});

it('hands a file whose layout is gone over to the editor, edited or not, forced or not', () => {
  sample.change(SCENE, ['_string'], { _string: 'edited' });
  const readAll = () => [SCENE, PREFAB, `${PREFAB}.meta`].map((file) => sample.read(file));
  const before = readAll();
  const plan = generate(sample.dir, [], () => true);
  expect(readAll()).toEqual(before);
  expect(statuses(plan)).toEqual(['handed_over', 'handed_over']);
  expect(generate(sample.dir, [])).toEqual([]);
});

it('goes on generating a scene that uses a prefab that was handed over', () => {
  generate(sample.dir, sampleLayouts('99').slice(0, 1));
  const { uuid } = JSON.parse(sample.read(`${PREFAB}.meta`));
  expect([amountText(), sample.find(SCENE, 'coin').coin.__uuid__]).toEqual(['99', uuid]);
});

it('forgets a file that was deleted along with its layout', () => {
  sample.remove(SCENE);
  expect(generate(sample.dir, sampleLayouts().slice(1)).map((file) => file.assetPath)).toEqual([PREFAB]);
  expect(() => sample.read(`${SCENE}.meta`)).toThrow('ENOENT');
});

it('keeps the uuid that the editor gave a script', () => {
  const meta = { ...JSON.parse(sample.read('scripts/Purse.ts.meta')), uuid: '0eec0b38-aab6-45ee-89cf-95806b0fecbe' };
  sample.write('scripts/Purse.ts.meta', JSON.stringify(meta));
  generate(sample.dir, sampleLayouts());
  expect(JSON.parse(sample.read('scripts/Purse.ts.meta')).uuid).toBe('0eec0b38-aab6-45ee-89cf-95806b0fecbe');
  expect(sample.find(SCENE, 'amount').__type__).toBe('0eec0s4qrZF7onPlYBrD+y+');
});

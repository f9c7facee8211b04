import { expandPrefabs } from '../../tools/creator/expandPrefabs';
import { generate, planFiles } from '../../tools/layouts/generator/generate';
import { asset, label, node, part, prefab, ref, scene, script, sprite } from '../../tools/layouts/language';
import { type NodeLayout } from '../../tools/layouts/language';
import { readExpandedFiles } from './checks/savedFiles';
import { SampleProject, SCENE } from './SampleProject';

const BADGE = 'prefabs/parts/Badge.prefab';

let sample: SampleProject;
beforeEach(() => (sample = new SampleProject()));
afterEach(() => sample.dispose());

const words = (name: string, text: string) =>
  node(name, { components: [label(text, { font: 'fonts/text', size: 24 })] });

/** A purse holds two badges, and each badge a coin. A till, with a part of its own, is added to one. `nest` is `part`, or leaves everything flat. */
function layouts(nest: typeof part, tint = '#ffffff') {
  const coin = nest(
    'Piece',
    (name: string) => node(name, { components: [sprite('atlases/ui/coin', { colour: tint })] }),
    'Piece',
  );
  const badge = nest(
    'Badge',
    (name: string, text: string, icons: string[], more: NodeLayout[] = []) => {
      const purse = {
        amount: ref('Count', 'cc.Label'),
        coin: asset.prefab('Coin'),
        icons: icons.map((icon) => ref(icon)),
      };
      return node(name, { components: [script('Purse', { ...purse, glow: ref('Glow') })] }, [
        words('Count', text),
        { ...coin('Piece'), children: more },
      ]);
    },
    'Badge',
    '0',
    ['Piece', 'Count'],
  );
  const tally = nest('Tally', () => words('Sum', '0'));
  const till = nest(
    'Till',
    (name: string) => {
      const purse = script('Purse', { amount: ref('Sum', 'cc.Label'), coin: asset.prefab('Coin'), icons: [] });
      return node(name, { components: [purse] }, [tally()]);
    },
    'Till',
  );
  const outer = {
    amount: ref('Right/Count', 'cc.Label'),
    coin: asset.prefab('Coin'),
    icons: [ref('Left'), ref('Right/Piece')],
  };
  return [
    scene('Main', [
      node('Glow', { components: [script('Purse', outer)] }),
      { ...badge('Left', '7', ['Right/Count']), at: [-90, 0], opacity: 100 },
      badge('Right', '0', ['Piece', 'Count', 'Spare'], [coin('Spare'), words('Note', 'new'), till('Till')]),
      { ...coin('Blank'), components: [], size: [32, 30] },
    ]),
    prefab('Coin', node('Coin', {}, [coin('Face')])),
  ];
}

const flat: typeof part = (_, build) => build;

const readScene = () => readExpandedFiles(sample.assetsDir).find(({ assetPath }) => assetPath === SCENE).entries;

/** Each node's and component's fields, by its path, with links as paths. */
function described() {
  const entries = readScene();
  const pathOf = (entry): string => {
    if (entry.node) return `${pathOf(entries[entry.node.__id__])}:${entry.__type__}`;
    return entry._parent ? `${pathOf(entries[entry._parent.__id__])}/${entry._name}` : entry.__type__;
  };
  const linksAsPaths = (key: string, value) => {
    if (key === '_id' || key === '_components') return undefined;
    return value?.__id__ === undefined ? value : pathOf(entries[value.__id__]);
  };
  return Object.fromEntries(entries.map((entry) => [pathOf(entry), JSON.parse(JSON.stringify(entry, linksAsPaths))]));
}

it('saves instances that the engine fills in to just the tree that was laid out', () => {
  generate(sample.dir, layouts(flat));
  const whole = described();
  generate(sample.dir, layouts(part));
  expect(sample.read(SCENE).match(/"cc\.Label"/g)).toHaveLength(1);
  expect(described()).toEqual(whole);
  expect(readScene().filter(({ __type__ }) => __type__ === 'cc.Label')).toHaveLength(4);
  expect(whole['cc.Scene/Canvas/Left/Count:cc.Label']._string).toBe('7');
});

it('writes only the part when the part changes', () => {
  generate(sample.dir, layouts(part));
  const written = generate(sample.dir, layouts(part, '#ff0000')).filter(({ status }) => status !== 'current');
  expect(written.map(({ assetPath }) => assetPath)).toEqual(['prefabs/parts/Piece.prefab']);
  expect(described()['cc.Scene/Canvas/Right/Piece/Spare:cc.Sprite']._color).toMatchObject({ r: 255, g: 0 });
});

it('takes a changed override for an edit of the scene, and a changed part for an edit of the part alone', () => {
  const edited = () =>
    planFiles(sample.dir, layouts(part)).flatMap((file) => (file.status === 'edited' ? file.assetPath : []));
  generate(sample.dir, layouts(part));
  sample.change(BADGE, ['_fontSize'], { _fontSize: 30 });
  expect(edited()).toEqual([BADGE]);
  sample.change(SCENE, ['value', '7'], { value: '8' });
  expect(edited()).toEqual([SCENE, BADGE]);
});

it("refuses an instance that lacks one of its prefab's children", () => {
  const row = part(
    'Row',
    (names: string[]) =>
      node(
        'Row',
        {},
        names.map((name) => node(name)),
      ),
    ['Icon', 'Name'],
  );
  expect(() => generate(sample.dir, [scene('Main', [row(['Name'])])])).toThrow(
    'Canvas/Row: as a Row, its child 1 must be Row/Icon',
  );
});

it('passes over an override of something that the prefab no longer has', () => {
  generate(sample.dir, layouts(part));
  sample.write(BADGE, sample.read(BADGE).replace(/("cc.CompPrefabInfo",\s+"fileId": ")/g, '$1new'));
  expect(described()['cc.Scene/Canvas/Left/Count:cc.Label']._string).toBe('0');
});

it('names an instance whose prefab was deleted', () => {
  generate(sample.dir, layouts(part));
  sample.change(SCENE, ['instance'], { asset: null });
  expect(() => expandPrefabs(JSON.parse(sample.read(SCENE)), () => [])).toThrow('a nested prefab has lost its asset');
});

import { ASSETS_DIR } from '../../tools/creator/assetFiles';
import { crowdedScriptFaults, metaFaults, resourceNameFaults } from './checks/files';
import { objectIdFaults, scriptIdFaults, uuidFaults } from './checks/ids';
import { declarationFaults, inspectorFaults, wiringFaults } from './checks/properties';
import { PREFAB, PURSE_SCRIPT, SampleProject, SCENE } from './SampleProject';

const CHECKS = [
  ['has one .meta for each file and folder', metaFaults],
  ['names its resources in lower_snake_case', resourceNameFaults],
  ['has at most one component in a script', crowdedScriptFaults],
  ['has no repeated or dangling uuid', uuidFaults],
  ['has no repeated or dangling object in a scene or prefab', objectIdFaults],
  ['uses only scripts that exist', scriptIdFaults],
  ['gives each @property one type', declarationFaults],
  ['explains each @property that its name cannot', inspectorFaults],
  ['wires each @property to a value of its type', wiringFaults],
] as const;

describe('the project', () => {
  it.each(CHECKS)('%s', (_, check) => {
    expect(check(ASSETS_DIR)).toEqual([]);
  });
});

describe('the checks', () => {
  let sample: SampleProject;
  beforeEach(() => (sample = new SampleProject()));
  afterEach(() => sample.dispose());

  it('pass a faultless project', () => {
    expect(CHECKS.flatMap(([, check]) => check(sample.assetsDir))).toEqual([]);
  });

  it('find a missing .meta and a leftover one', () => {
    sample.remove('resources/fonts.meta');
    sample.remove('scripts/Purse.ts');
    expect(metaFaults(sample.assetsDir)).toEqual([
      'resources/fonts has no .meta',
      'scripts/Purse.ts.meta is left over',
    ]);
  });

  it('find a badly named resource and folder', () => {
    sample.write('resources/Sounds/big-hit.mp3', '');
    expect(resourceNameFaults(sample.assetsDir)).toEqual([
      'resources/Sounds is not lower_snake_case',
      'resources/Sounds/big-hit.mp3 is not lower_snake_case',
    ]);
  });

  it('find a second component in a script, even one that inherits from the first', () => {
    sample.write('scripts/Purse.ts', `${PURSE_SCRIPT} class JadePurse extends Purse {}`);
    expect(crowdedScriptFaults(sample.assetsDir)).toEqual(['scripts/Purse.ts has more than one component']);
  });

  it('find a .meta that was copied', () => {
    sample.write('scripts.meta', '{ "uuid": "twin", "subMetas": {} }');
    sample.write('scenes.meta', sample.read('scripts.meta'));
    expect(uuidFaults(sample.assetsDir)).toEqual(['more than one asset has the uuid twin']);
  });

  it('find a reference to an asset that is gone', () => {
    sample.change(PREFAB, ['_spriteFrame'], { _spriteFrame: { __uuid__: 'gone' } });
    sample.remove('resources/atlases/ui.png');
    expect(uuidFaults(sample.assetsDir)).toEqual([
      expect.stringMatching(/^a \.meta refers to .{36}@6c48a, which no asset has$/),
      'prefabs/Coin.prefab refers to gone, which no asset has',
    ]);
  });

  it('find an object that is absent, attached twice or shares its id', () => {
    sample.change(PREFAB, ['_children'], { _children: [{ __id__: 99 }], _components: [{ __id__: 2 }, { __id__: 2 }] });
    sample.change(SCENE, ['_name', 'Icon'], { _id: 'twin' });
    sample.change(SCENE, ['_name', 'Amount'], { _id: 'twin' });
    expect(objectIdFaults(sample.assetsDir)).toEqual([
      'prefabs/Coin.prefab has no object 99',
      'prefabs/Coin.prefab attaches object 2 more than once',
      'scenes/Main.scene repeats the id twin',
    ]);
  });

  it('find an unknown script', () => {
    sample.change(SCENE, ['amount'], { __type__: '0eec0s4qrZF7onPlYBrD+y+' });
    expect(scriptIdFaults(sample.assetsDir)).toEqual([
      'scenes/Main.scene uses the unknown script 0eec0s4qrZF7onPlYBrD+y+',
    ]);
  });

  it('find a decorator that disagrees with its annotation', () => {
    sample.write('scripts/Purse.ts', PURSE_SCRIPT.replace('amount: Label', 'amount: Sprite'));
    expect(declarationFaults(sample.assetsDir)).toEqual([
      'Purse.amount is Label to the editor but Sprite to the compiler',
    ]);
  });

  it('find a property with no tooltip, and an id with no dropdown', () => {
    const bare = PURSE_SCRIPT.replace(/tooltip: '.*?'/g, '');
    sample.write('scripts/Purse.ts', bare.replace('{\n', "{ @property({ tooltip: 'Whose' }) hero: HeroId = 'wukong';"));
    expect(inspectorFaults(sample.assetsDir)).toEqual([
      'Purse.hero is an id with no dropdown',
      'Purse.coin has no tooltip',
      'Purse.icons has no tooltip',
      'Purse.glow has no tooltip',
      'Purse.rollSeconds has no tooltip',
    ]);
  });

  it.each([
    ['amount is not wired', { amount: null }],
    ['coin is not wired', { coin: undefined }],
    ['icons is not wired', { icons: [] }],
    ['ammount is not a @property', { ammount: null }],
    ['amount wants Label, not Node', { amount: { __id__: 2 } }],
    ['icons wants Node[], not Node', { icons: { __id__: 2 } }],
    ['icons wants Node[], not null', { icons: [{ __id__: 2 }, null] }],
    ['rollSeconds wants number, not string', { rollSeconds: '1' }],
  ])('find that %s', (fault, changes) => {
    sample.change(SCENE, ['amount'], changes);
    expect(wiringFaults(sample.assetsDir)).toEqual([`scenes/Main.scene: Purse.${fault}`]);
  });

  it('find an asset of the wrong kind', () => {
    sample.change(SCENE, ['amount'], { coin: sample.find(PREFAB, '_spriteFrame')._spriteFrame });
    expect(wiringFaults(sample.assetsDir)).toEqual(['scenes/Main.scene: Purse.coin wants Prefab, not SpriteFrame']);
  });

  it('find an unwired property that a component inherits', () => {
    sample.write('scripts/Panel.ts', 'class Panel extends Component { @property(Label) title: Label = null!; }');
    sample.write('scripts/Purse.ts', PURSE_SCRIPT.replace('Component', 'Panel'));
    expect(wiringFaults(sample.assetsDir)).toEqual(['scenes/Main.scene: Purse.title is not wired']);
  });
});

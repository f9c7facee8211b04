import { charactersOf } from '../../tools/fonts/faces';
import { director, Label, Sprite } from '../../tools/player/cc';
import { HeadlessHost } from '../../tools/player/jest/HeadlessHost';
import { clock, Sitting } from './Sitting';
import { saveWith } from './saves';

const FIRST_DOWNLOAD = [
  'atlases/heroes',
  'atlases/leader',
  'atlases/skills',
  'atlases/ui',
  'fonts/brush_en',
  'fonts/text',
  'regions/tang_frontier/enemies',
  'regions/tang_frontier/scenery',
];
const FIRST_CUT = new Set([...charactersOf('text'), '\n']);

/** The files that are in memory, by their paths in their bundles. */
const loaded = new Set<string>();
let canFetch: (path: string) => boolean;

const pathOf = (file: string) => file.replace(/^(resources|bundles\/\w+)\/|\.\w+$/g, '');
const loadedIn = (folder: string) => [...loaded].filter((path) => path.startsWith(folder)).sort();

Object.assign(HeadlessHost.prototype, {
  loadFile(_kind: string, file: string, done: (error?: Error) => void) {
    if (!canFetch(pathOf(file))) return done(new Error('offline'));
    loaded.add(pathOf(file));
    done();
  },
  unloadImage: (file: string) => loaded.delete(pathOf(file)),
});

beforeEach(() => {
  loaded.clear();
  canFetch = () => true;
  jest.spyOn(console, 'warn').mockImplementation((cause) => expect(cause.message).toBe('offline'));
});

const sprites = () => director.getScene().getComponentsInChildren(Sprite);

function unspeltIn(sitting: Sitting) {
  return sitting.allText.filter((text) => [...text].some((character) => !FIRST_CUT.has(character)));
}

/** Plays in long frames. No sprite, showing or hidden, may be left with a frame that has been freed. */
function wait(sitting: Sitting, seconds: number, each = () => {}) {
  for (let frame = 0; frame < seconds * 2; frame++) {
    clock.now += 500;
    sitting.host.frame(500);
    each();
  }
  const stale = sprites().filter(({ spriteFrame }) => spriteFrame?.isValid === false);
  expect(stale.map(({ node }) => node.name)).toEqual([]);
}

describe('a new game with only its first download', () => {
  beforeEach(() => void (canFetch = (path) => FIRST_DOWNLOAD.includes(path)));

  it.each(['zh', 'en'] as const)('spells out all that it says in %s, up to the first boss', async (language) => {
    const sitting = await Sitting.open({ language });
    const unread = new Set<string>();
    wait(sitting, 50, () => {
      if (sitting.state.road.stage === 3) sitting.tap('TrainAllButton');
      if (!sitting.shows('HUD')) unread.add('(the loading screen)');
      for (const text of unspeltIn(sitting)) unread.add(text);
    });
    expect([[...unread], loadedIn('')]).toEqual([[], FIRST_DOWNLOAD]);
    expect(sitting.state.road.highestStage).toBeGreaterThan(5);
  });

  it('waits for the whole face rather than show words that it cannot spell, and then goes on', async () => {
    const sitting = await Sitting.open({ language: 'zh' });
    sitting.tap('Settings');
    wait(sitting, 2);
    expect([sitting.allText, unspeltIn(sitting)]).toEqual([['图画未能载入，正在重试。请检查网络。'], []]);
    canFetch = () => true;
    wait(sitting, 7);
    expect([sitting.text('SettingsPopup/Title'), sitting.shows('Loading')]).toEqual(['设置', false]);
    expect(sitting.all('HUD/Stage')[0].getComponent(Label).font._file).toMatch(/text_whole/);
  });
});

it('shows a returning player nothing until the whole face has come', async () => {
  canFetch = (path) => path !== 'fonts/text_whole';
  const sitting = await Sitting.open({ storage: saveWith({ cleared: 3 }) });
  wait(sitting, 2);
  expect([sitting.shows('HUD'), sitting.shows('Loading')]).toEqual([false, true]);
  canFetch = () => true;
  wait(sitting, 6);
  expect([sitting.shows('HUD'), sitting.shows('Loading')]).toEqual([true, false]);
});

it('stops setting figures from cached glyphs once the window has another scale', async () => {
  const sitting = await Sitting.open();
  const cacheMode = () => sitting.all('HUD/Gold')[0].getComponent(Label).cacheMode;
  sitting.host.resize(360, 800);
  wait(sitting, 1);
  expect(cacheMode()).toBe(Label.CacheMode.CHAR);
  sitting.host.resize(1080, 2400);
  wait(sitting, 1);
  expect(cacheMode()).toBe(Label.CacheMode.NONE);
});

it("waits for a boss's picture before it shows the fight, says so if that fails, and tries again", async () => {
  canFetch = (path) => path !== 'regions/tang_frontier/bosses';
  const sitting = await Sitting.open({ storage: saveWith({ cleared: 9, gold: 77 }) });
  wait(sitting, 2);
  expect([sitting.shows('HUD'), sitting.text('Loading')]).toEqual([false, expect.stringContaining('Trying again')]);
  canFetch = () => true;
  wait(sitting, 6);
  expect([sitting.shows('HUD'), sitting.shows('Loading'), sitting.state.road.stage]).toEqual([true, false, 10]);
  expect(sprites().map(({ spriteFrame }) => spriteFrame?.name)).toContain('general_yin');
  expect(sitting.state.gold).toBeGreaterThanOrEqual(77);
});

it('releases a region half a minute after the party has left it, and loads it again on a return', async () => {
  const sitting = await Sitting.open({ storage: saveWith({ cleared: 95, stage: 1 }) });
  const sky = () => pathOf(sitting.all('Backdrop/Sky/Tile1')[0].getComponent(Sprite).spriteFrame._file);
  sitting.tap('RoadTab');
  for (let chapter = 1; chapter < 10; chapter++) sitting.tap('Next');
  sitting.tap('StageButton', 4);
  sitting.tap('TrainTab');
  wait(sitting, 20);
  expect([sky(), loadedIn('regions/tang_frontier').length]).toEqual(['regions/flowing_sands/scenery', 3]);
  wait(sitting, 15);
  expect([loadedIn('regions/tang_frontier'), loadedIn('regions/flowing_sands').length]).toEqual([[], 3]);

  sitting.tap('RoadTab');
  while (sitting.shows('Previous')) sitting.tap('Previous');
  sitting.tap('StageButton', 0);
  wait(sitting, 1);
  expect([sky(), sitting.frameName('StageButton/Portrait', 9)]).toEqual([
    'regions/tang_frontier/scenery',
    'portrait_general_yin',
  ]);
});

it('keeps what an open popup shows, releases it once closed, and has it again on reopening', async () => {
  const sitting = await Sitting.open({ storage: saveWith({ cleared: 205, level: 1 }) });
  const open = () => sitting.tap('Doors/rematch');
  const portraits = () => sitting.all('RematchPopup')[0].getComponentsInChildren(Sprite);
  const showsFirstBoss = () => portraits().some(({ spriteFrame }) => spriteFrame?.name === 'portrait_general_yin');
  sitting.tap('InnTab');
  open();
  sitting.tap('Region1');
  wait(sitting, 35);
  expect([showsFirstBoss(), loadedIn('regions/tang_frontier')]).toEqual([true, ['regions/tang_frontier/bosses']]);
  sitting.press('ESCAPE');
  wait(sitting, 35);
  expect(loadedIn('regions/tang_frontier')).toEqual([]);
  open();
  sitting.tap('Region1');
  wait(sitting, 1);
  expect(showsFirstBoss()).toBe(true);
});

it("releases a scene's atlases once it is left, and the road's while away from it", async () => {
  const sitting = await Sitting.open({ storage: saveWith({ cleared: 95, level: 1 }) });
  sitting.tap('WildsTab');
  await sitting.travel('HomePanel/ToBase');
  wait(sitting, 33);
  expect([loadedIn('regions/'), loadedIn('base/')]).toEqual([[], ['base/signs']]);
  sitting.press('ESCAPE');
  await sitting.host.settle();
  expect([sitting.shows('HUD'), loadedIn('regions/flowing_sands').length]).toEqual([true, 3]);
  wait(sitting, 33);
  expect([...loadedIn('world/'), ...loadedIn('base/'), ...loadedIn('beasts/buildings')]).toEqual([]);
  sitting.tap('WildsTab');
  await sitting.travel('HomePanel/ToBase');
  expect([sitting.sceneName, sitting.shows('Loading'), loadedIn('base/')]).toEqual(['Base', false, ['base/signs']]);
});

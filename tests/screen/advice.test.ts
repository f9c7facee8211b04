import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

describe('the knee', () => {
  it('is named while levels are at the plain price', async () => {
    const game = await Sitting.open({ storage: saveWith({ level: 30, rank: 0 }) });
    expect([game.text('Knee/Plain'), game.shows('PastKnee')]).toEqual(['Cheap up to Lv 30', false]);
    // Attack grows 15%, and skill power adds the rest.
    expect([game.text('TrainButton/Price'), game.text('TrainingRow/Gain')]).toEqual(['910', 'DPS +16%']);
  });

  it('says how dear it makes a level, still sells one, and leads to the realms', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 33, stage: 1, level: 40, rank: 0, gold: 1e6 }) });
    // 910 × 1.15¹⁰, against 1,610.
    expect([game.text('PastKnee/Past'), game.text('PastKnee/Times')]).toEqual([
      '10 past cheap Lv 30',
      'Price ×2.3: lower it',
    ]);
    game.tap('TrainButton');
    expect(game.text('PastKnee/Past')).toBe('11 past cheap Lv 30');
    game.tap('PastKnee');
    expect(game.shows('RealmPopup')).toBe(true);
  });
});

describe('a wall', () => {
  async function atWall() {
    const storage = saveWith({ cleared: 79, level: 45, rank: 1 }, (game) => {
      game.state.leader.level = 30;
      addItem(game, { item: 'blank_core', count: 2 });
    });
    const game = await Sitting.open({ storage });
    game.watchUntil(() => game.shows('WallNotice/Plate'));
    game.watch(8000);
    // While the leader is down, the plea to raise him has the notice's place.
    game.watchUntil(() => !game.shows('Revive'));
    return game;
  }

  it('is compared with the best other way, and a tap lists them all, each leading to its place', async () => {
    const game = await atWall();
    expect(game.text('WallNotice/Advice')).toMatch(/^Train \+\d+: .+\. Talents: .+/);
    game.tap('WallNotice/Ways');
    const captions = game.texts('WayRow/Caption');
    expect(captions.slice(0, 2)).toEqual(['Training alone', 'Learn the recommended talents']);
    game.tap('WayRow', captions.indexOf('Refine cores for cheaper levels'));
    expect([game.shows('WallPopup'), game.shows('RealmPopup')]).toEqual([false, true]);
  });

  it('has the wait that was promised, once the way is taken', async () => {
    const game = await atWall();
    game.tap('WallNotice/Ways');
    const [, levels] = /^\+(\d+) levels/.exec(game.texts('WayRow/Training')[1]);
    game.tap('WayRow', 1);
    game.tap('Recommend');
    game.watch(200);
    game.watchUntil(() => game.shows('WallNotice/Plate'));
    game.watch(2000);
    // It is away during each new try.
    game.watchUntil(() => game.shows('WallNotice/Plate'));
    expect(game.text('WallNotice/Advice')).toContain(` +${levels}`);
  });

  it('has no notice during a breakthrough', async () => {
    const game = await atWall();
    game.store.dispatch({ type: 'BreakThrough' });
    game.watch(200);
    expect(game.shows('WallNotice/Plate')).toBe(false);
  });
});

describe('a purchase', () => {
  const open = () => Sitting.open({ storage: saveWith({ cleared: 160, level: 200, stage: 1 }) });

  it('of a talent shows what it adds to the whole party', async () => {
    const game = await open();
    game.tap('LeaderTab');
    game.tap('dead_weight');
    // His attack +8%, and he deals 41% of the damage.
    expect(game.text('TalentPopup/Change')).toBe('Party damage +3.3%');
  });

  it('of a boon shows it too, under what a rebirth would pay', async () => {
    const game = await open();
    game.tap('InnTab');
    game.tap('Doors/rebirth');
    expect(game.texts('BoonRow/Change').slice(0, 2)).toEqual(['Party damage +25%', 'Party effective HP +25%']);
    expect(game.text('Offer/Worth')).toMatch(/^It buys: Party damage \+\d+%/);
    expect(game.text('Offer/Share')).toBe('This road holds 100 merit. You take half.\nFrom Boss 19 it would pay 84.');
  });

  it('at the forge names who would gain, and by how much', async () => {
    const game = await open();
    game.tap('InnTab');
    game.tap('Doors/forge');
    expect(game.text('RecipeRow/Change')).toMatch(/^On .+: Party .+ \+\d/);
  });
});

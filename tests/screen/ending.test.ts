import { LANGUAGES } from '../../assets/scripts/data/text';
import { dispatch } from '../../assets/scripts/rules';
import { placeAtStage } from '../../assets/scripts/rules/engine/game';
import { kneeOf } from '../../assets/scripts/rules/systems/training';
import { fullestGame } from '../rules/ending/fullest';
import { HOUR } from '../rules/scenario';
import { keptGame } from '../rules/save/keptSaves';
import { saveWith, stored } from './saves';
import { clock, Sitting } from './Sitting';
import { Tourist } from './tour/Tourist';
import { Visitor } from './tour/Visitor';

/** Wukong, Tripitaka, Hunter Liu, the Earth God and Bajie, one win from the scriptures. */
const atTheDoor = () => saveWith({ cleared: 809, level: 1150 }, ({ state }) => (state.road.winsAtHighest = 81));

async function reading(storage: Map<string, string>) {
  const game = await Sitting.open({ storage });
  game.watchUntil(() => game.shows('EndingPopup'), 10_000);
  await game.host.settle();
  return game;
}

function titlesToTheEnd(game: Sitting): string[] {
  const titles: string[] = [];
  for (; game.shows('EndingPopup'); game.tap('EndingPopup/Next')) titles.push(game.text('EndingPopup/Title'));
  return titles;
}

describe('the ending', () => {
  it("opens on the win, with the player's own party in it, while the road goes on behind", async () => {
    const game = await reading(atTheDoor());
    const cast = [1, 2, 3, 4, 5].map((place) => game.frameName(`Cast/Figure${place}`));
    expect([game.frameName('Tableau/Back'), ...cast]).toEqual([
      'boat',
      'wukong',
      'tang_monk',
      'hunter_liu',
      'earth_god',
      'bajie',
    ]);
    expect(game.text('Prose').replaceAll('\n', ' ')).toContain('Hunter Liu tries it with a foot');
    game.watchUntil(() => game.state.road.highestStage > 811, 10_000);
    for (let turn = 0; turn < 3; turn++) game.tap('EndingPopup/Next');
    expect(game.text('Bestowed5/Headline')).toBe('Zhu Bajie: Cleaner of the Altars');
    expect(titlesToTheEnd(game)).toEqual(['The Titles', 'The Ledger', 'The Way You Came', 'The Road East']);
    game.watch(1000);
    expect([game.shows('EndingPopup'), game.state.ending.told]).toEqual([false, ['scriptures']]);
  });

  it('can be skipped, and read again at the Inn', async () => {
    const game = await reading(atTheDoor());
    game.tap('EndingPopup/Next');
    game.tap('EndingPopup/Close');
    game.watch(1000);
    expect(game.shows('EndingPopup')).toBe(false);
    game.tap('InnTab');
    game.tap('Doors/ending');
    expect(game.text('EndingPopup/Title')).toBe('The Bottomless Boat');
  });

  it('comes back after the report of an absence, if it was left open unread', async () => {
    const game = await reading(atTheDoor());
    clock.now += HOUR / 10;
    game.watchUntil(() => game.shows('OfflineRewardPopup'));
    game.watch(1000);
    expect(game.shows('EndingPopup')).toBe(false);
    game.tap('Collect');
    game.watch(1000);
    expect([game.shows('EndingPopup'), game.state.ending.told]).toEqual([true, []]);
  });

  it("gives a released save its own figures, and a letter from its story's ending", async () => {
    const kept = keptGame('format-2-stage-810');
    dispatch(kept, { type: 'Return' });
    dispatch(kept, { type: 'DismissAwayReport' });
    const game = await reading(stored(kept.state));
    for (let turn = 0; turn < 4; turn++) game.tap('EndingPopup/Next');
    expect(game.text('EndingPopup/Title')).toBe('By Registered Post');
    game.tap('EndingPopup/Next');
    expect(game.texts('Ledger/Value').slice(0, 2)).toEqual(['35', '21']);
    game.tap('EndingPopup/Next');
    expect(game.text('Road/Wall/Headline')).toBe('Your longest wall: White Turtle');
    expect(game.text('Road/Wall/Remark')).toBe('81. The Drying Rock: 2.3 days');
    expect(game.text('Company/Caption')).toBe('With you at the end');
  });
});

describe('the road east', () => {
  it('is not in the stage panel before the scriptures are won', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 805 }) });
    game.tap('RoadTab');
    expect([game.shows('StagePanel/Next'), game.shows('StagePanel/Leg'), game.shows('EastSky')]).toEqual([
      false,
      false,
      false,
    ]);
  });

  it("has its own sky and names, and shows a boss's new rules", async () => {
    const storage = saveWith({ cleared: 829, level: 900 }, (game) => dispatch(game, { type: 'CloseEnding' }));
    const game = await Sitting.open({ storage });
    await game.host.settle();
    expect([game.frameName('EastSky'), game.text('HUD/Chapter')]).toEqual(['sky_dusk', '83. Exit Papers']);
    expect(game.text('RuleNames')).toBe('Regrowth · Tangle');
    game.tap('RoadTab');
    expect(game.text('Leg/Name')).toBe('Road east 1/14 · Down the Peak');
    expect(game.text('EnemyCard/Rules')).toMatch(/^Regrowth: .*Tangle: /s);
  });
});

it.each(LANGUAGES)('is legible in %s at the last stage, with everything at its most', async (language) => {
  const game = fullestGame();
  dispatch(game, { type: 'DismissAwayReport' });
  // As far past the last knee as years of gold would reach.
  for (const hero of game.state.party) hero.level = kneeOf(game) + 70;
  placeAtStage(game.state, 2070);
  const tourist = new Tourist();
  await tourist.begin(await Visitor.arrive({ language, storage: stored(game.state) }));
  await tourist.follow([Array(9).fill('EndingPopup/Next').join(' '), 'RoadTab TrainTab TrainingRow/Open StatsButton']);
  expect([[...tourist.faults], tourist.missed]).toEqual([[], []]);
});

import { LESSON_IDS } from '../../assets/scripts/data/guide/lessons';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

function handIsOn(game: Sitting, path: string) {
  game.watch(100);
  const [tip, target] = [game.all('Fingertip')[0], game.all(path)[0]];
  return Math.hypot(tip.worldPosition.x - target.worldPosition.x, tip.worldPosition.y - target.worldPosition.y) < 1;
}

it('welcomes a new player, points at each tap of the first lesson, and can be skipped and turned on again', async () => {
  const game = await Sitting.open({ storage: saveWith({ gold: 25 }) });
  expect([handIsOn(game, 'TrainButton'), game.shows('Greeting')]).toEqual([true, true]);
  expect([game.text('Slip/Words'), game.text('Slip/Count')]).toEqual(['Train Wukong to level 3', '1/3']);
  game.tap('Greeting/Skip');
  expect([game.shows('Greeting'), game.shows('Fingertip')]).toEqual([false, false]);
  game.tap('Settings');
  game.tap('SettingsPopup/Lessons');
  game.press('ESCAPE');

  game.tap('PartyTab');
  expect(handIsOn(game, 'TrainTab')).toBe(true);
  game.tap('Follow');
  game.tap('TrainButton');
  game.tap('TrainButton');
  expect(game.text('Slip/Words')).toBe('Done! Tap for 75 gold');
  game.tap('Follow');
  expect([game.state.gold, game.shows('Greeting')]).toEqual([75, false]);
});

it('scrolls to the bench, points through a door of the Inn at the button inside, and at nothing under another popup', async () => {
  const storage = saveWith({ cleared: 50 }, ({ state }) => {
    state.guide.claimed = LESSON_IDS.filter((id) => id !== 'sign_in' && id !== 'field');
  });
  const game = await Sitting.open({ storage });
  game.tap('PartyTab');
  game.watch(200);
  game.tapAt(game.all('Fingertip')[0]);
  game.watch(400);
  expect(game.text('HeroPopup/Badge/Name')).toBe('Dragon Horse');
  game.tap('HeroPopup/Companion1');
  game.watch(200);
  game.tap('Follow');
  for (const path of ['InnTab', 'InnPanel/daily', 'DailyPopup/SignIn']) {
    expect([path, handIsOn(game, path)]).toEqual([path, true]);
    game.tap(path);
    game.watch(400);
  }
  expect(game.shows('Fingertip')).toBe(false);
  game.press('ENTER');
  expect(game.state.totals.tasksDone).toBe(1);
  game.press('ESCAPE');
  game.watch(100);
  expect(game.shows('Fingertip')).toBe(true);
  game.tap('Settings');
  game.watch(100);
  expect(game.shows('Fingertip')).toBe(false);
});

it('leads through the Inn to a goal, and takes keys for tabs and main actions', async () => {
  const storage = saveWith({ cleared: 300, gold: 1000 }, ({ state }) => {
    state.realm.meritEarned = 50;
    state.totals.dayTrials = 1;
  });
  const game = await Sitting.open({ storage });
  game.press('SPACE');
  expect(game.state.party.map(({ level }) => level)).toEqual([2, 2, 2, 2, 2]);
  game.tap('Follow');
  game.press('ENTER');
  game.press('DIGIT_3');
  expect([game.shows('RebirthPopup'), game.state.totals.rebirths, game.shows('InnPanel')]).toEqual([true, 0, true]);
  game.press('ESCAPE');
  game.tap('InnPanel/recruit');
  game.press('ENTER');
  expect(game.state.totals.recruited).toBe(1);
  game.press('ESCAPE');
  game.press('DIGIT_3');
  expect(game.shows('WarehousePanel')).toBe(true);
});

it('leaves an early lesson on the goal line in chapter 11, with no hand', async () => {
  const storage = saveWith({ cleared: 105 }, ({ state }) => {
    state.guide.claimed = LESSON_IDS.filter((id) => id !== 'talent');
    state.leader.level = 5;
  });
  const game = await Sitting.open({ storage });
  game.watch(100);
  expect([game.allText.includes('Open the Wukong tab, and learn a talent'), game.shows('Fingertip')]).toEqual([
    true,
    false,
  ]);
});

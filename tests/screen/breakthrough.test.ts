import { dispatch } from '../../assets/scripts/rules';
import { saveWith } from './saves';
import { clock, Sitting } from './Sitting';

async function openWith(level: number, rank = 0) {
  return Sitting.open({ storage: saveWith({ cleared: 33, level, rank }) });
}

async function tryIt(game: Sitting) {
  await game.travel('InnTab', 'Doors/realms');
  game.tap('BreakThrough');
}

const field = (game: Sitting) => ({
  title: game.text('HUD/Chapter'),
  foe: game.text('EnemyName'),
  figure: game.frameName('Enemy/Picture'),
  storm: game.shows('StormSky'),
  pips: game.shows('Pip1'),
});

const MIND_MONKEY = { title: 'For Middle Breath', foe: 'Mind Monkey', figure: 'breath', storm: true, pips: false };

it('closes the popup for the fight, seals a win with the new rank, and goes back to the road', async () => {
  const game = await openWith(90);
  await tryIt(game);
  expect(game.shows('RealmPopup')).toBe(false);
  expect(field(game)).toEqual(MIND_MONKEY);
  expect(game.text('Ribbon/Headline')).toBe('Mind Monkey');

  game.watchUntil(() => game.shows('Moment'));
  expect([game.text('Moment/Name'), game.text('Moment/Gain'), game.frameName('Moment/Seal')]).toEqual([
    'Middle Breath',
    'Training is cheap up to Lv 42',
    'seal_breakthrough',
  ]);
  expect(game.all('Moment/Seal')[0].scale.x).toBeGreaterThan(2);
  game.watch(5000);
  expect(['Moment', 'StormSky', 'Pip1'].map((name) => game.shows(name))).toEqual([false, false, true]);
});

it('names the cause of a loss, and lets the party try again for nothing', async () => {
  const game = await openWith(10);
  await tryIt(game);
  game.watch(200);
  expect([game.text('Forecast/Chance'), game.text('Forecast/Word')]).toEqual([
    expect.stringMatching(/^Lose, \d+% short$/),
    'Too slow',
  ]);
  game.watchUntil(() => game.state.fight.endedAt !== null);
  game.watch(2000);
  expect([game.text('Ribbon/Headline'), game.text('Ribbon/Byline'), game.shows('Moment')]).toEqual([
    'Wiped out',
    'Nothing is lost, and trying again is free',
    false,
  ]);
  expect(game.host.sounds).toContain('lose');
  await tryIt(game);
  expect(field(game)).toEqual(MIND_MONKEY);
});

it('is still in the storm after a reload', async () => {
  const storage = saveWith({ cleared: 33, level: 20, rank: 0 }, (game) => dispatch(game, { type: 'BreakThrough' }));
  const game = await Sitting.open({ storage });
  await game.host.settle();
  expect(field(game)).toEqual(MIND_MONKEY);
});

it("draws a foe's minions as small copies of it", async () => {
  const game = await openWith(85, 2);
  await tryIt(game);
  game.watchUntil(() => game.all('Enemy').length === 3, 10_000);
  expect([0, 1].map((slot) => game.frameName('Enemy/Picture', slot))).toEqual(['foundation', 'foundation']);
  // A copy is drawn at 0.55, on a spot of 0.72.
  expect(game.all('Enemy/Picture').map(({ worldScale }) => worldScale.x.toFixed(2))).toEqual(['1.00', '0.40', '0.40']);
});

it('shows a rank that was won while the game was out of view', async () => {
  const game = await openWith(90);
  await tryIt(game);
  clock.now += 40_000;
  game.watchUntil(() => game.shows('Moment'), 2000);
  expect(game.text('Moment/Name')).toBe('Middle Breath');
});

it('has no lightning and no stamping with reduced motion', async () => {
  const game = await openWith(90);
  game.store.changeSettings({ reducedMotion: true });
  await tryIt(game);
  expect(game.all('Lightning')[0].getComponent('cc.UIOpacity').opacity).toBe(0);
  game.watchUntil(() => game.shows('Moment'));
  game.watch(100);
  expect(['Moment/Seal', 'Moment/Light'].map((name) => game.all(name)[0].scale.x)).toEqual([1, 1]);
});

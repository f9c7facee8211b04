import { saveWith } from './saves';
import { Sitting } from './Sitting';

it('opens on the leader alone at the first stage, with gold, income, HP, timer, DPS and odds', async () => {
  const game = await Sitting.open();
  expect(game.all('HeroSlot')).toHaveLength(1);
  expect(['Gold', 'Income', 'Stage'].map((name) => game.text(`HUD/${name}`))).toEqual(['0', '+5/s', 'Stage 1-1']);
  expect([game.text('EnemyHp'), game.text('Timer')]).toEqual(['200 · 100%', '30s']);
  game.watch(100);
  expect(['Dps', 'Chance', 'Word'].map((name) => game.text(`Forecast/${name}`))).toEqual([
    'DPS 25',
    expect.stringMatching(/^Win 100%, [3-7](\.\d)?s$/),
    'Beatable',
  ]);
});

it('fights by itself: HP bars fall on both sides, the timer runs, the skill cools and numbers float', async () => {
  const game = await Sitting.open();
  game.watch(100);
  await game.host.settle();
  game.watch(2500);
  expect(game.progress('EnemyHpBar')).toBeLessThan(0.6);
  expect(game.progress('HeroSlot/HpBar')).toBeLessThan(1);
  expect(game.progress('HeroSlot/CooldownBar')).toBeCloseTo(0.26, 1);
  expect(game.text('Timer')).toBe('28s');
  expect(game.shows('Tally')).toBe(true);
  expect(game.host.sounds).toEqual(expect.arrayContaining(['music', 'metal', 'hurt']));
});

it('goes on to the next stage after a win, and seats the companion that a stage brings', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 2, level: 10 }) });
  game.watchUntil(() => game.text('HUD/Stage') === 'Stage 1-4');
  expect(game.all('HeroSlot')).toHaveLength(2);
  expect(game.all('Enemy')).toHaveLength(2);
  expect(game.text('MessageToast/Text')).toBe('<color=#ffd75e>Tripitaka</color> joins the party');
});

it('brings a boss on with a banner', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 8, level: 20 }) });
  game.watchUntil(() => game.text('HUD/Stage') === 'Boss 1');
  expect(game.text('Ribbon/Headline')).toBe('General Yin');
  game.watch(2000);
  expect(game.shows('Ribbon')).toBe(false);
});

it('names the cause of a loss, farms the stage before, and gives advice that breaks the wall', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 9, level: 1, gold: 5000 }) });
  game.watchUntil(() => game.text('HUD/Stage') === 'Stage 1-9');
  expect(game.text('WallNotice/Cause')).toBe('Boss 1: wiped out; farming');
  expect(game.text('WallNotice/RetryTime')).toBe('Retry in 29s');

  game.watchUntil(() => game.text('WallNotice/Advice') !== '', 1000);
  const [, levels] = /^Train everyone \+(\d+) to win: you can pay now$/.exec(game.text('WallNotice/Advice'));
  for (let taps = 0; taps < Number(levels); taps++) game.tap('TrainAllButton');
  game.watchUntil(() => game.state.road.highestStage === 10);
  expect(game.shows('WallNotice/Plate')).toBe(false);
});

it('shows who may fall, and owns up when more do than in its trials', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 25, level: 60 }) });
  game.watch(100);
  expect(game.text('Forecast/Survival')).toBe('Will hold');
  for (const slot of [1, 2]) game.state.fight.heroes[slot].hp = 0;
  game.store.emit({ type: 'FighterFell', who: { side: 'heroes', slot: 2 } });
  expect([game.text('Forecast/Survival'), game.frameName('Face2'), game.shows('Face3')]).toEqual([
    'At risk',
    `portrait_${game.state.party[1].id}`,
    false,
  ]);
});

it('tries the wall again at once on Retry', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 9, level: 1 }) });
  expect(game.shows('Retry')).toBe(false);
  game.watchUntil(() => game.shows('Retry'));
  game.tap('Retry');
  expect([game.text('HUD/Stage'), game.shows('Retry')]).toEqual(['Boss 1', false]);
});

it('says so when the road has run out', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 2070, level: 2600, stage: 2070 }) });
  expect(game.text('WallNotice/Cause')).toBe('Home. East of here there is only sea');
});

it('has no more nodes in the scene after 200 battles, and has reused its pooled ones throughout', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 90, level: 60, stage: 1 }) });
  const pooled = new Set();
  // Each is two nodes. A fighter keeps as many as it has had statuses at once.
  const signs = () => game.all('Statuses').flatMap(({ children }) => children).length;
  const countAtFirstStage = () => {
    game.tap('StageButton', 0);
    game.watchUntil(() => game.state.fight.stage === 1 && game.state.fight.endedAt === null);
    // With the clock stopped, whatever is in the air lands, and the last of the 64 strokes is made.
    for (let frame = 0; frame < 64; frame++) game.host.frame(100);
    return game.nodeCount - 2 * signs();
  };
  game.tap('RoadTab');
  game.watch(100);
  await game.host.settle();
  const before = countAtFirstStage();

  while (game.state.totals.wins < 200) {
    game.watch(250);
    for (const layer of ['Enemies', 'Strokes', 'Tallies', 'Effects/Words', 'Coins'])
      for (const node of game.all(layer)[0].children) pooled.add(node);
    if (game.state.road.stage > 10) game.tap('StageButton', 0);
  }
  expect(countAtFirstStage()).toBe(before);
  // The most that the pools hold: 3 enemies, 64 strokes, 6 numbers, 3 words and 16 coins.
  expect(pooled.size).toBeLessThanOrEqual(92);
  expect(signs()).toBeLessThanOrEqual(8);
});

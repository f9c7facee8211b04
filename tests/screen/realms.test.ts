import { LESSON_IDS } from '../../assets/scripts/data/guide/lessons';
import { createGame } from '../../assets/scripts/rules';
import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

it('says what opens a closed tab or door, and gives a line of guidance when it does open', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 9, level: 20 }) });
  game.tap('BagTab');
  expect(game.text('MessageToast/Text')).toBe('Opens after <color=#ffd75e>Boss 1</color>');
  game.tap('InnTab');
  expect(game.text('realms/Guide')).toBe('Opens after Stage 4-3');
  game.watchUntil(() => game.state.road.highestStage === 10);
  expect(game.texts('MessageToast/Text')).toContain(
    '<color=#ffd75e>Bag</color>: Monsters drop things. Tap one, and wear it',
  );
});

it('breaks through from the inn, which raises the cap on the training panel', async () => {
  const storage = saveWith({ cleared: 33, level: 30, rank: 0 }, (game) =>
    addItem(game, { item: 'core_tang_frontier', count: 9 }),
  );
  const game = await Sitting.open({ storage });
  expect(game.text('Cap')).toBe('Cap: Lv 30');
  game.tap('InnTab');
  expect(game.shows('realms/Dot')).toBe(true);
  game.tap('realms');
  expect([game.text('Rank'), game.text('Cores/Count'), game.shows('Pills')]).toEqual(['Early Breath', '9 / 6', false]);
  game.tap('BreakThrough');
  expect([game.text('Rank'), game.text('Cores/Count'), game.text('Cap')]).toEqual([
    'Middle Breath',
    '3 / 24',
    'Training cap: Lv 55',
  ]);
});

it('shows the gain of rebirth first, says what it costs, and sells a boon', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 160, level: 100, gold: 4321 }) });
  game.tap('InnTab');
  game.scrollToEnd('InnPanel');
  game.tap('rebirth');
  expect(game.text('RebirthPopup/Gain')).toBe('Rebirth now for 50 merit');
  game.tap('Rebirth');
  // The scrolling took a second, which paid 1,950.
  expect(game.text('QuestionPopup/Loss').replace(/\n/g, ' ')).toBe(
    'You go back from Stage 17-1 to the start and lose 6,271 gold. Every hero returns to level 1. You gain 50 merit.',
  );
  game.tap('No');
  expect(game.state.totals.rebirths).toBe(0);
  game.tap('Rebirth');
  game.tap('Yes');
  expect([game.text('HUD/Stage'), game.text('Merit')]).toEqual(['Stage 1-1', 'Merit in hand: 50']);
  game.tap('Buy');
  expect([game.text('BoonRow/Level'), game.text('Merit')]).toEqual(['Lv 1/30', 'Merit in hand: 48']);
});

it('trains by itself once Auto is on', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 49, level: 20, stage: 1, gold: 5000 }) });
  game.tap('AutoButton');
  expect(game.text('Level')).toBe('Lv 20');
  game.watchUntil(() => game.state.totals.wins === 1);
  expect([game.text('AutoButton/Caption'), game.text('Level')]).toEqual(['Auto on', 'Lv 23']);
});

it('says what a locked stage needs, over the battle and on the road panel', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 59, level: 100, stage: 59 }) });
  expect([game.text('WallNotice/Cause'), game.text('WallNotice/Advice')]).toEqual([
    'Boss 6 needs 5 wins over Green Viper',
    '5 more at Stage 6-9: the party sees to it',
  ]);
  game.tap('RoadTab');
  expect([game.texts('StageButton/Standing')[9], game.text('Lock/Words')]).toEqual([
    'Sealed',
    'Boss 6 needs 5 wins over Green Viper\n5 more at Stage 6-9: the party sees to it',
  ]);
});

it('says at a wall that the cap is in the way, and how long the cores will take', async () => {
  const storage = saveWith({ cleared: 89, level: 55, rank: 1 }, (game) =>
    addItem(game, { item: 'core_tang_frontier', count: 6 }),
  );
  const game = await Sitting.open({ storage });
  game.watchUntil(() => game.shows('WallNotice/Plate'));
  expect(game.text('WallNotice/Advice')).toBe('Next realm: 18 more cores. Story quests help');
  game.state.guide.claimed = LESSON_IDS;
  game.watch(200);
  // 18 cores short, with 6 tickets in hand and one more each half hour.
  expect(game.text('WallNotice/Advice')).toBe('Next realm: 18 more cores, about 5h 59min');
  addItem(createGame(game.state), { item: 'blank_core', count: 5 });
  game.watch(200);
  expect(game.text('WallNotice/Advice')).toBe('Next realm: 18 more cores. The base has 5');
});

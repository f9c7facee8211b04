import { saveWith } from './saves';
import { Sitting } from './Sitting';

it("opens on the party's chapter, and shows what is cleared, here and locked", async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 12, level: 20 }) });
  game.tap('Milestone');
  expect(game.text('ChapterName')).toBe("2. The Hermit's Pit");
  expect(game.texts('StageButton/Standing').slice(1, 4)).toEqual(['Cleared', 'Here', 'Locked']);
  expect(['Name', 'Stats', 'Note', 'Rules'].map((name) => game.text(`EnemyCard/${name}`))).toEqual([
    'Hermit Ox',
    'HP 4,800  Attack 72  Defence 0',
    "Once he starts to lecture, nobody can move.\nYour DPS is 12.7% of its HP. Its attack is 5.3% of Sun\nWukong's HP.",
    'Every 10s: stuns all foes for 2s',
  ]);
});

it('moves to an earlier stage and holds there', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 12, level: 20 }) });
  game.tap('RoadTab');
  game.tap('Previous');
  expect(game.shows('Previous')).toBe(false);
  game.tap('StageButton', 4);
  game.tap('Hold');
  game.watchUntil(() => game.state.totals.wins === 3);
  expect([game.text('HUD/Stage'), game.text('Hold/Caption')]).toEqual(['Stage 1-5', 'Hold']);

  game.tap('Hold');
  game.watchUntil(() => game.text('HUD/Stage') === 'Stage 1-6');
});

it('says why a locked stage cannot be chosen', async () => {
  const game = await Sitting.open();
  game.tap('RoadTab');
  game.tap('StageButton', 1);
  expect([game.text('MessageToast/Text'), game.text('HUD/Stage')]).toEqual([
    'Clear the stages before it first',
    'Stage 1-1',
  ]);
});

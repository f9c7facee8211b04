import { stageAt } from '../../../assets/scripts/rules/core/stages';
import { stageName } from '../../../assets/scripts/rules/systems/road/names';
import { gameAt, only, watch } from '../scenario';

it.each([
  [1, 200, 15, 20],
  [6, 400, 30, 120],
  [10, 2800, 42, 400],
  [19, 920, 69, 380],
  [30, 6800, 102, 800],
])('gives stage %i an enemy of %i HP and %i attack, worth %i gold', (id, hp, attack, gold) => {
  expect(stageAt(id)).toMatchObject({ hp, attack, gold });
});

it.each([
  [1, 1, false, '第1章 第1关'],
  [10, 1, true, '第1章 Boss'],
  [11, 2, false, '第2章 第1关'],
  [29, 3, false, '第3章 第9关'],
  [90, 9, true, '第9章 Boss'],
])('puts stage %i in chapter %i (boss: %s) and calls it %s', (id, chapter, boss, name) => {
  expect(stageAt(id)).toMatchObject({ chapter, boss });
  expect(stageName('zh', id)).toBe(name);
});

it('gives enemies no defence up to stage 30, and their own after it', () => {
  const defences = Array.from({ length: 31 }, (_, index) => stageAt(index + 1).defence);
  expect(defences).toEqual([...Array(30).fill(0), 30]);
});

it.each([
  [31, 1820, 127],
  [40, 48_526, 888],
  [90, 51_620_116_339, 26_143_957],
])("multiplies stage %i by the region's growth, to %i HP and %i attack", (id, hp, attack) => {
  expect(stageAt(id)).toMatchObject({ hp, attack });
});

describe('a pack', () => {
  it("shares the stage's HP, the first taking what does not divide", () => {
    expect(gameAt({ stage: 7 }).state.fight.enemies.map(({ hp }) => hp)).toEqual([148, 146, 146]);
  });

  it('takes turns, and so strikes as often as one enemy', () => {
    const events = watch(gameAt({ stage: 7, party: { tang_monk: 1 }, sheltered: true }), 6000);
    const strikes = only('DamageDealt', events).filter(({ from }) => from.side === 'enemies');
    expect(strikes.map(({ at, from }) => [at, from.slot])).toEqual([
      [1429, 0],
      [2858, 1],
      [4287, 2],
      [5715, 0],
    ]);
  });

  it('counts as a kill for each member and as one win', () => {
    const game = gameAt({ stage: 7, party: { wukong: 50 } });
    watch(game, 2000);
    expect(game.state.totals).toMatchObject({ kills: 3, wins: 1, battleGold: 140 });
  });
});

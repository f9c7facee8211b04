import { baseDamage, counterOf, hasAdvantage } from '../../../assets/scripts/rules/combat/damage';
import { soberAt } from '../leader/sparring';
import { only, watch } from '../scenario';

it.each([
  [50, 30, 1, false, 38],
  [50, 30, 1, true, 57],
  [50, 0, 0.9, false, 45],
  [50, 0, 1.1, false, 55],
  [1, 500, 0.9, false, 1],
])('turns attack %i against defence %i, at U = %d (advantage: %s), into %i', (attack, defence, u, advantage, dealt) => {
  expect(baseDamage(attack, defence, u, advantage)).toBe(dealt);
});

it.each([
  ['metal', 'wood'],
  ['wood', 'earth'],
  ['earth', 'water'],
  ['water', 'fire'],
  ['fire', 'metal'],
] as const)('gives %s the advantage over %s, and not the other way round', (strong, weak) => {
  expect([hasAdvantage(strong, weak), hasAdvantage(weak, strong), counterOf(weak)]).toEqual([true, false, strong]);
});

describe("over thousands of the leader's blows at attack 20", () => {
  const hits = Array.from({ length: 500 }, (_, seed) => watch(soberAt({ seed, strategy: 'pack' }), 4000))
    .flatMap((events) => only('DamageDealt', events))
    .filter(({ from }) => from.side === 'heroes');
  const amounts = (critical: boolean) =>
    new Set(hits.filter((hit) => hit.critical === critical).map(({ amount }) => amount));

  it('spreads damage by a tenth either way', () => {
    expect(amounts(false)).toEqual(new Set([18, 19, 20, 21]));
  });

  it('doubles about one in ten', () => {
    expect(amounts(true)).toEqual(new Set([36, 38, 40, 42]));
    expect(hits.filter(({ critical }) => critical).length / hits.length).toBeCloseTo(0.1, 1);
  });
});

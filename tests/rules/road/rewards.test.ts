import { gameAt, only, watch } from '../scenario';

/** The leader's first blow wins, 0.8 s in. */
function payFor(stage: number, cleared: number): number {
  const game = gameAt({ stage, cleared, party: { wukong: 300 }, holding: true });
  game.state.party[0].skillAt = Infinity;
  return only('BattleWon', watch(game, 1500))[0].gold;
}

it('pays a stage that is won again in 1.8 s, march and all, 18% of its gold', () => {
  expect(payFor(41, 41)).toBe(147);
});

it('pays in full for a new stage, and for the first thirty, however quick the win', () => {
  expect([payFor(41, 40), payFor(21, 41)]).toEqual([820, 420]);
});

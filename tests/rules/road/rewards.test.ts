import { gameAt, only, watch } from '../scenario';

/** The leader's first blow wins, a second in. */
function payFor(stage: number, cleared: number): number {
  const game = gameAt({ stage, cleared, party: { wukong: 300 }, holding: true });
  game.state.party[0].skillAt = Infinity;
  return only('BattleWon', watch(game, 1500))[0].gold;
}

it('pays a stage that is won again in 2 s, march and all, a fifth of its gold', () => {
  expect(payFor(41, 41)).toBe(164);
});

it('pays in full for a new stage, and for the first thirty, however quick the win', () => {
  expect([payFor(41, 40), payFor(21, 41)]).toEqual([820, 420]);
});

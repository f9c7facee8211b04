import { gameAt, only, watch } from '../scenario';

/** The leader's first blow wins, 0.8 s in. */
function payFor(stage: number, cleared: number): number {
  const game = gameAt({ stage, cleared, party: { wukong: 300 }, holding: true });
  game.state.party[0].skillAt = Infinity;
  return only('BattleWon', watch(game, 1500))[0].gold;
}

it('pays a stage that is won again in 1.8 s, march and all, 18% of its gold', () => {
  expect(payFor(41, 90)).toBe(147);
});

it('pays in full for a new stage, for the first thirty, and for any until stage 90 is cleared, however quick the win', () => {
  expect([payFor(101, 100), payFor(21, 90), payFor(41, 89)]).toEqual([2020, 420, 820]);
});

import { planVow, tendVow } from '../../tools/bots/vows';
import { HOUR } from '../rules/scenario';
import { nearGoal, veteran, vowed, withKept } from '../rules/vows/vowed';

it('chooses a vow whose goal lies within the cheap levels, and none that lies far past the knee', () => {
  const chosenAt = (rank: number) => {
    const game = veteran({ cleared: 180, stage: 180, rank });
    planVow(game);
    return game.state.vows.next;
  };
  expect([chosenAt(4), chosenAt(9)]).toEqual([null, 'no_doctor']);
});

it('gives up a vow that is still out of reach after two days, and no sooner', () => {
  const isBoundAfter = (hours: number, rank: number) => {
    const game = nearGoal(vowed('silence', 1, { rank }), 100, 200);
    game.state.now = hours * HOUR;
    tendVow(game);
    return game.state.vow !== null;
  };
  expect([isBoundAfter(40, 5), isBoundAfter(48, 5), isBoundAfter(48, 20)]).toEqual([true, false, true]);
});

it('switches on the habits that it has earned', () => {
  const game = withKept(veteran({ level: 1 }), { no_doctor: 1, silence: 1 });
  tendVow(game);
  expect(game.state.vows.habits).toEqual(['sweep', 'aids']);
});

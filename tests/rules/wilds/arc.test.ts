import { GOAL_IDS } from '../../../assets/scripts/data/wilds/goals';
import { advance } from '../../../assets/scripts/rules';
import { currentGoal, isGoalMet } from '../../../assets/scripts/rules/systems/base/goals';
import { tendBase } from '../../../tools/bots/base';
import { tendWilds } from '../../../tools/bots/wilds';
import { gameAt, HOUR, MINUTE, reloaded } from '../scenario';

it("takes a bot from empty hands to a full codex, with a player's commands alone", () => {
  const game = gameAt({ cleared: 80, holding: true });
  const { state } = game;
  const metAt: Record<string, number> = {};
  while (currentGoal(state) && state.now < 4 * HOUR) {
    for (let second = 0; second < 10; second++) {
      tendWilds(game);
      advance(game, 1000);
    }
    tendBase(game);
    for (const goal of GOAL_IDS) if (isGoalMet(state, goal)) metAt[goal] ??= state.now;
  }
  expect(currentGoal(state)).toBeUndefined();
  expect(reloaded(game).state.wilds.codex).toHaveLength(18);
  expect(Math.max(metAt.axe, metAt.pick, metAt.shelter, metAt.night, metAt.capture)).toBeLessThan(30 * MINUTE);
  expect(Math.max(metAt.workbench, metAt.storage, metAt.hut)).toBeLessThan(3 * HOUR);
});

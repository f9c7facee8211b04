// Fights in which only the rule under test happens.
import { type Game } from '../../../assets/scripts/rules';
import { gameAt, type Scenario } from '../scenario';

/** The leader does not drink unless he is told to. */
export function soberAt(scenario: Scenario = {}): Game {
  const game = gameAt(scenario);
  game.state.leader.gourd.thresholdPercent = 0;
  return game;
}

/** The first stage's wolf, which strikes for 13 every 1429 ms, with HP enough for 30 s. No skill is cast. */
export function sparring(scenario: Scenario = {}): Game {
  const game = soberAt({ cleared: 60, strategy: 'pack', ...scenario });
  game.state.fight.enemies[0].hp = 100_000;
  Object.assign(game.enemies[0], { maxHp: 100_000 });
  return game;
}

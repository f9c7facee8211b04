// Bases to test on, built with the player's own commands.
import type { SpeciesId } from '../../../assets/scripts/data/wilds/species';
import { createGame, type Game } from '../../../assets/scripts/rules';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds/team';
import { must } from '../../../tools/bench/rules/ventures';
import { gameAt } from '../scenario';

export { build, give, makeBusyBase, must } from '../../../tools/bench/rules/ventures';

/** The wilds are open, and the road stands still, so that only the base changes the warehouse. It cannot be saved. */
export function clearing(): Game {
  const { state } = gameAt({ stage: 90 });
  state.fight.endedAt = 1e12;
  return createGame(state);
}

export function hire(game: Game, species: SpeciesId, building: number) {
  must(game, { type: 'AssignWorker', building, beast: addBeast(game, species, 1).uid });
  return game.state.base.workers[game.state.base.workers.length - 1];
}

import type { HeroId } from '../../data/heroes';
import type { Command, GameState } from '../../rules';
import { idsOf, isBarred, lineupWith } from '../../rules/party';
import type { Fixture } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';

/** A party that the player can arrange. */
export interface Lineup {
  /** By place. */
  heroIds(state: GameState): HeroId[];
  /** Who else may stand in it. Its own heroes may be listed too. */
  candidates(state: GameState): HeroId[];
  command(party: HeroId[]): Command;
  /** The fight that its changes are weighed against, if it is not the one ahead on the road. */
  fixture?(state: GameState): Fixture;
}

/** For a fight that no vow binds. */
export const FREE_LINEUP: Lineup = {
  heroIds: ({ party }) => idsOf(party),
  candidates: ({ party, bench }) => idsOf(party.concat(bench)),
  command: (party) => ({ type: 'Arrange', party }),
};

export const ROAD_LINEUP: Lineup = {
  ...FREE_LINEUP,
  candidates: (state) => FREE_LINEUP.candidates(state).filter((id) => !isBarred(state, id)),
};

/** The command that puts a hero in a place. */
export function placing(lineup: Lineup, heroId: HeroId, place: number): Command {
  return lineup.command(lineupWith(lineup.heroIds(GlobalThis.state), heroId, place));
}

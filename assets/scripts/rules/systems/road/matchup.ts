// The game's fights, set up for rehearsal.
import { STAGES } from '../../../data/tuning';
import type { Matchup } from '../../combat';
import { stageAt, stageId, type Game, type GameState } from '../../core';
import { beastBeside, imagine, type Bout, type Imagining } from '../../party';
import { rulesOfBout, standInsFor } from './bouts';
import { stageEncounter } from './encounters';
import { isStageOpen } from './locks';

/** Names a fight. */
export type Fixture = { stage: number } | { bout: Bout };

/** The wall, or else the chapter's boss. */
export function fightAhead({ road }: GameState): { stage: number } {
  return { stage: road.wall ? road.stage : stageId(stageAt(road.stage).chapter, STAGES.perChapter) };
}

/** What the party will have fought just before a stage. */
function stageBefore(state: GameState, id: number): number {
  const { stage, wall, holding, reached } = state.road;
  if (wall && (id === stage || id === wall.farmStage)) return wall.farmStage;
  const isRepeated = id === stage && id <= reached && (holding || !isStageOpen(state, id + 1));
  return isRepeated ? id : Math.max(id - 1, 1);
}

/** For the party as it is, or as it is imagined. */
export function matchupOf(game: Readonly<Game>, fixture: Fixture, imagining?: Imagining): Matchup {
  const { state } = game;
  const standIns = 'bout' in fixture ? standInsFor(game, fixture.bout) : undefined;
  if (standIns && !imagining?.party) return matchupOf(game, fixture, { ...imagining, party: standIns });
  const party = imagining?.party ?? state.party.map(({ id }) => id);
  const heroes = imagining ? imagine(game, imagining) : game.heroes;
  const beast = beastBeside(game, heroes, imagining?.beast);
  if ('bout' in fixture) {
    return { party, heroes, beast, encounter: rulesOfBout(game, fixture.bout).encounter(fixture.bout.index) };
  }
  const encounter = stageEncounter(state.road, game.life, fixture.stage);
  return {
    party,
    heroes,
    beast,
    encounter,
    leadIn: stageEncounter(state.road, game.life, stageBefore(state, fixture.stage)),
  };
}

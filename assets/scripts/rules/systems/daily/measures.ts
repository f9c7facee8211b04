import { BOON_IDS } from '../../../data/boons';
import type { FamilyId } from '../../../data/daily/families';
import { REGION_IDS } from '../../../data/regions';
import { SCRIPTURE_STAGE, type GameState } from '../../core';
import { boonLevel } from '../realms';
import { starProgress } from '../recruit';
import { allTiersWon } from '../rematch';

export const STAGES_PER_REGION = SCRIPTURE_STAGE / REGION_IDS.length;

/** How far a save has come towards a family's goals. None can go down, so a prize waits until it is claimed. */
export function familyProgress(state: GameState, family: FamilyId): number {
  switch (family) {
    case 'stage':
      return state.road.highestStage;
    case 'regions':
      return Math.floor(state.road.highestStage / STAGES_PER_REGION);
    case 'east':
      return Math.max(state.road.highestStage - SCRIPTURE_STAGE, 0);
    case 'heroes':
      return state.party.length + state.bench.length;
    case 'stars':
      return state.party.concat(state.bench).reduce((sum, { id }) => sum + starProgress(state, id).stars, 0);
    case 'level':
      return state.leader.level;
    case 'rank':
      return state.realm.rank;
    case 'incense':
      return state.realm.incense;
    case 'boons':
      return BOON_IDS.reduce((sum, boon) => sum + boonLevel(state, boon), 0);
    case 'rematches':
      return allTiersWon(state);
    case 'chests':
      return state.story.opened.length;
    default:
      return state.totals[family];
  }
}

// Where the party stood still, and why.
import type { GameState } from '../../assets/scripts/rules';
import { coreShortfall } from '../../assets/scripts/rules/systems/daily';
import { levelCap, nextRank } from '../../assets/scripts/rules/systems/realms';
import { lockOn } from '../../assets/scripts/rules/systems/road';
import { lowestLevel } from '../../assets/scripts/rules/systems/training';

export type Cause = 'cores' | 'pills' | 'gold' | 'lock' | 'rebirth' | 'strength';

/** A span in front of one stage, for one cause. */
export interface Wall {
  stage: number;
  cause: Cause;
  fromAt: number;
  untilAt: number;
}

function causeOf(state: GameState): Cause {
  const { road, party } = state;
  if (road.reached < road.highestStage && lowestLevel(party) < levelCap(state)) return 'rebirth';
  if (road.reached === road.highestStage && lockOn(state, road.highestStage + 1)) return 'lock';
  if (lowestLevel(party) < levelCap(state)) return 'gold';
  if (!nextRank(state)) return 'strength';
  return coreShortfall(state) ? 'cores' : 'pills';
}

/** Charges the coming span to whatever holds the party back now. */
export function noteWall(walls: Wall[], state: GameState, spanMs: number): void {
  const stage = state.road.highestStage + 1;
  const cause = causeOf(state);
  const last = walls.at(-1);
  if (last?.stage === stage && last.cause === cause) last.untilAt += spanMs;
  else walls.push({ stage, cause, fromAt: state.now, untilAt: state.now + spanMs });
}

// Where the party stood still, and why.
import type { Game } from '../../assets/scripts/rules/core';
import { lockOn } from '../../assets/scripts/rules/systems/road';
import { kneeOf, lowestLevel } from '../../assets/scripts/rules/systems/training';

/** The first two are waits for gold: for levels up to the knee, and for those past it. */
export type Cause = 'plain' | 'dear' | 'lock' | 'rebirth';

/** A span in front of one stage, for one cause. */
export interface Wall {
  stage: number;
  cause: Cause;
  fromAt: number;
  untilAt: number;
}

function causeOf(game: Game): Cause {
  const { state } = game;
  const { road, party } = state;
  if (road.reached < road.highestStage) return 'rebirth';
  if (lockOn(state, road.highestStage + 1)) return 'lock';
  return lowestLevel(party) <= kneeOf(game) ? 'plain' : 'dear';
}

/** Charges the coming span to whatever holds the party back now. */
export function noteWall(walls: Wall[], game: Game, spanMs: number): void {
  const { state } = game;
  const stage = state.road.highestStage + 1;
  const cause = causeOf(game);
  const last = walls.at(-1);
  if (last?.stage === stage && last.cause === cause) last.untilAt += spanMs;
  else walls.push({ stage, cause, fromAt: state.now, untilAt: state.now + spanMs });
}

import type { Handlers, LossCause } from '../../core';
import type { Bout } from '../../party';
import { selectStage, setHolding } from './progress';

export type RoadCommand = { type: 'SelectStage'; stage: number } | { type: 'SetHolding'; holding: boolean };
export type RoadReason = 'stage_locked';
export type RoadEvent =
  | { type: 'BattleStarted'; stage: number }
  | { type: 'BattleWon'; stage: number; gold: number; firstClear: boolean }
  | { type: 'BattleLost'; stage: number; cause: LossCause }
  | { type: 'StagesSkipped'; stages: number; gold: number }
  | { type: 'BoutStarted'; bout: Bout }
  | { type: 'RoadChanged' };

export const ROAD_HANDLERS: Handlers<RoadCommand> = {
  SelectStage: (game, { stage }) => selectStage(game, stage),
  SetHolding: (game, { holding }) => setHolding(game, holding),
};

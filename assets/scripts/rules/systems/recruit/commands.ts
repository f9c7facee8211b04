import { unlessOpen, type Handlers } from '../../core';
import { applyLoadout, saveLoadout } from './loadouts';
import { recruit, type Arrival } from './recruiting';
import { fieldStrongest } from './strongest';

export type RecruitCommand =
  | { type: 'Recruit'; draws: number }
  | { type: 'SaveLoadout'; index: number }
  | { type: 'ApplyLoadout'; index: number }
  | { type: 'FieldStrongest' };
export type RecruitReason = 'no_such_batch' | 'no_such_loadout' | 'loadout_empty' | 'already_strongest';
export type RecruitEvent = { type: 'Recruited'; arrivals: Arrival[] };

export const RECRUIT_HANDLERS: Handlers<RecruitCommand> = {
  Recruit: (game, { draws }) => recruit(game, draws),
  SaveLoadout: (game, { index }) => unlessOpen(game.state, 'recruit') ?? saveLoadout(game, index),
  ApplyLoadout: (game, { index }) => unlessOpen(game.state, 'recruit') ?? applyLoadout(game, index),
  FieldStrongest: fieldStrongest,
};

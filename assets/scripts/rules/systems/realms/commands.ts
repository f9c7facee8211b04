import type { BoonId } from '../../../data/boons';
import { unlessOpen, type Handlers } from '../../core';
import { breakThrough, burnIncense } from './ranks';
import { buyBoon, rebirth } from './rebirth';

export type RealmCommand =
  { type: 'BreakThrough' } | { type: 'BurnIncense' } | { type: 'Rebirth' } | { type: 'BuyBoon'; boon: BoonId };
export type RealmReason = 'last_realm' | 'nothing_to_gain' | 'not_enough_merit' | 'boon_complete';
export type RealmEvent = { type: 'BrokeThrough' } | { type: 'Reborn'; merit: number };

export const REALM_HANDLERS: Handlers<RealmCommand> = {
  BreakThrough: (game) => unlessOpen(game.state, 'realms') ?? breakThrough(game),
  BurnIncense: (game) => unlessOpen(game.state, 'realms') ?? burnIncense(game),
  Rebirth: (game) => unlessOpen(game.state, 'rebirth') ?? rebirth(game),
  BuyBoon: (game, { boon }) => unlessOpen(game.state, 'rebirth') ?? buyBoon(game, boon),
};

import type { BoonId } from '../../../data/boons';
import type { HeroId } from '../../../data/heroes';
import type { AidId } from '../../../data/realms';
import { unlessOpen, type Handlers, type LossCause } from '../../core';
import { takeAid } from './aids';
import { buyBoon, spendMerit } from './boons';
import { tryBreakthrough } from './breakthrough';
import { burnIncense } from './incense';
import { rebirth } from './rebirth';
import { setSecondParty } from './secondParty';

export type RealmCommand =
  | { type: 'BreakThrough' }
  /** By place; or `null`, for the strongest of those whom the first party leaves. */
  | { type: 'SetSecondParty'; party: HeroId[] | null }
  | { type: 'RefineCores' }
  | { type: 'TakePills' }
  | { type: 'BurnIncense' }
  | { type: 'Rebirth' }
  | { type: 'SpendMerit' }
  | { type: 'BuyBoon'; boon: BoonId };
export type RealmReason =
  | 'last_realm'
  | 'bout_under_way'
  | 'in_first_party'
  | 'aids_spent'
  | 'life_too_short'
  | 'not_enough_merit'
  | 'boon_complete';
export type RealmEvent =
  | { type: 'BrokeThrough' }
  | { type: 'BreakthroughLost'; cause: LossCause }
  | { type: 'KneeMoved'; aid: AidId }
  | { type: 'Reborn'; merit: number };

export const REALM_HANDLERS: Handlers<RealmCommand> = {
  BreakThrough: (game) => unlessOpen(game.state, 'realms') ?? tryBreakthrough(game),
  SetSecondParty: (game, { party }) => unlessOpen(game.state, 'realms') ?? setSecondParty(game, party),
  RefineCores: (game) => unlessOpen(game.state, 'realms') ?? takeAid(game, 'cores'),
  TakePills: (game) => unlessOpen(game.state, 'realms') ?? takeAid(game, 'pills'),
  BurnIncense: (game) => unlessOpen(game.state, 'realms') ?? burnIncense(game),
  Rebirth: (game) => unlessOpen(game.state, 'rebirth') ?? rebirth(game),
  SpendMerit: (game) => unlessOpen(game.state, 'rebirth') ?? spendMerit(game),
  BuyBoon: (game, { boon }) => unlessOpen(game.state, 'rebirth') ?? buyBoon(game, boon),
};

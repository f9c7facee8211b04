import type { StrategyId } from '../../data/effects';
import type { HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import type { Handlers } from '../core';
import { arrange, fieldBeast, swapHero } from './lineup';
import { setStrategy } from './party';

export type PartyCommand =
  | { type: 'SetStrategy'; heroId: HeroId; strategy: StrategyId; follows?: HeroId }
  | { type: 'SwapHero'; incoming: HeroId; outgoing: HeroId }
  /** A hero for each place, the front row first. */
  | { type: 'Arrange'; party: HeroId[] }
  /** The uid of the beast that is to go with the party, or null for none. */
  | { type: 'FieldBeast'; uid: number | null };

type HeroReason = 'not_in_party' | 'not_on_bench' | 'not_joined' | 'leader_stays';
type LineupReason = 'no_such_hero' | 'hero_repeated' | 'wrong_party_size' | 'parties_fixed' | 'beast_not_owned';
type StockReason = 'bad_item_count' | 'item_locked' | 'item_worn' | 'not_for_sale';
type GearReason = 'not_worn' | 'already_worn' | 'does_not_fit' | 'needs_gourd';
export type PartyReason = HeroReason | LineupReason | StockReason | GearReason;

export type PartyEvent =
  | { type: 'GoldChanged'; gold: number }
  | { type: 'HeroJoined'; heroId: HeroId }
  | { type: 'PartyChanged' }
  | { type: 'StatsChanged' }
  | { type: 'StrategyChanged'; heroId: HeroId }
  | { type: 'ItemGained'; item: ItemId; count: number }
  | { type: 'ItemsChanged' };

export const PARTY_HANDLERS: Handlers<PartyCommand> = {
  SetStrategy: (game, { heroId, strategy, follows }) => setStrategy(game, heroId, strategy, follows),
  SwapHero: (game, { incoming, outgoing }) => swapHero(game, incoming, outgoing),
  Arrange: (game, { party }) => arrange(game, party),
  FieldBeast: (game, { uid }) => fieldBeast(game, uid),
};

// Any party at all, as it would fight. Nothing here changes the state.
import type { StrategyId } from '../../data/effects';
import { LEADER, type HeroId } from '../../data/heroes';
import { heroBody, type Fighter } from '../combat';
import type { Game, GameState } from '../core';
import { partyProfile } from './profile';
import { enlistParty } from './refit';
import { findHero, idsOf, newHero, type HeroState } from './state';
import { outfitOf } from './warehouse/entries';
import { isGear } from './warehouse/outfits';
import { moveGourdLevels } from './warehouse/slots';
import type { ItemState } from './warehouse/state';

/** What is left out stays as it is. */
export interface Imagining {
  /** By place, joined or not. */
  party?: readonly HeroId[];
  /** Everyone's. */
  level?: number;
  strategies?: Partial<Record<HeroId, StrategyId>>;
  /** Whom each casts after, if that is his strategy. */
  follows?: Partial<Record<HeroId, HeroId>>;
  /** The uid of the beast that goes with them, or null for none. */
  beast?: number | null;
}

/** A place that nobody holds yet has the least training of any. */
function levelAt({ party }: GameState, place: number): number {
  return party[place]?.level ?? Math.min(...party.map(({ level }) => level));
}

/** The gear of the place, and for the leader his gourd. A place that nobody holds has no gear. */
function uidsAt({ party, items }: GameState, place: number, heroId: HeroId): number[] {
  const holder: HeroState | undefined = party[place];
  if (holder?.id === heroId) return items.worn[heroId] ?? [];
  const gear = holder ? outfitOf(items, holder.id).filter(({ item }) => isGear(item)) : [];
  return gear.concat(outfitOf(items, heroId).filter(({ item }) => !isGear(item))).map(({ uid }) => uid);
}

/** Each at the level, and in the gear and enhancement, of his place. They are for trials, which copy them. */
export function imagine(game: Readonly<Game>, imagining: Imagining = {}): Fighter[] {
  const { state, hooks } = game;
  const { party: ids = idsOf(state.party), level, strategies, follows } = imagining;
  const items: ItemState = { ...state.items, worn: {} };
  if (ids.includes(LEADER)) moveGourdLevels(items, idsOf(state.party).indexOf(LEADER), ids.indexOf(LEADER));
  const party = ids.map((id, place) => {
    const hero = { ...(findHero(state, id) ?? newHero(id)), level: level ?? levelAt(state, place) };
    items.worn[id] = uidsAt(state, place, id);
    return { ...hero, strategy: strategies?.[id] ?? hero.strategy, follows: follows?.[id] ?? hero.follows };
  });
  const bench = state.party.concat(state.bench).filter(({ id }) => !ids.includes(id));
  const imagined = { state: { ...state, party, bench, items }, hooks };
  const { profiles } = partyProfile(imagined);
  const bodies = profiles.map((profile) => heroBody(profile, state.now));
  return enlistParty(imagined, profiles, bodies);
}

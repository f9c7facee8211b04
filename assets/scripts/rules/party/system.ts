import * as v from 'valibot';
import { LEADER, type HeroId } from '../../data/heroes';
import { BATTLE } from '../../data/tuning';
import type { VowTier } from '../../data/vows';
import type { Fighter, Ways } from '../combat';
import { amount, whole, type BonusTotals, type System } from '../core';
import type { GameState } from '../core';
import { roadBeastOf, roadBeasts } from './beast';
import { PARTY_HANDLERS, type PartyCommand, type PartyEvent, type PartyReason } from './commands';
import { companionsBetween, welcome } from './party';
import { roleSources } from './profile';
import { heroesSchema, newHero, vowTierSchema, type HeroState, type StageFight } from './state';
import { itemSchema } from './warehouse/schema';
import { newItemState, type ItemState } from './warehouse/state';

declare module '../core/registry' {
  interface GameState {
    gold: number;
    /** In the order of the places, the front row first. The leader may stand in any. */
    party: HeroState[];
    bench: HeroState[];
    /** The uid of the beast that goes with the party. One that has been set free counts as none. */
    roadBeast: number | null;
    fight: StageFight;
    items: ItemState;
    /** The one that binds this life. The vows take and lift it; the party obeys it. */
    vow: VowTier | null;
  }
  interface Commands {
    party: PartyCommand;
  }
  interface Reasons {
    party: PartyReason;
  }
  interface Events {
    party: PartyEvent;
  }
}

declare module '../core/game' {
  interface Game {
    heroes: Fighter[];
    /** Summed over the party, for those that count for all of it. */
    bonuses: Readonly<BonusTotals>;
  }
  interface Hooks {
    /** The rules that are a hero's own in a fight, if he has any. */
    heroWays(state: GameState, heroId: HeroId): Ways | undefined;
  }
}

export const partySystem: System<'gold' | 'party' | 'bench' | 'roadBeast' | 'items' | 'vow', PartyCommand> = {
  parts: {
    gold: { schema: amount, fresh: () => 0 },
    party: { schema: v.pipe(heroesSchema, v.maxLength(BATTLE.partySize)), fresh: () => [newHero(LEADER)] },
    bench: { schema: heroesSchema, fresh: () => [] },
    roadBeast: { schema: v.nullable(whole), fresh: () => null },
    items: { schema: itemSchema, fresh: newItemState },
    vow: { schema: v.nullable(vowTierSchema), fresh: () => null },
  },
  handlers: PARTY_HANDLERS,
  heroSources: roleSources,
  attention: { road_beast: (_, game) => roadBeasts(game).length > 0 && !roadBeastOf(game) },
  onFirstClear(game, { id }) {
    for (const heroId of companionsBetween(id - 1, id)) welcome(game, heroId);
  },
};

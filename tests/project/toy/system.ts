// A whole system, as a recipe would have it: a peach ripens each hour, and each that is eaten adds to the party's attack.
import * as v from 'valibot';
import { HOUR_MS } from '../../../data/tuning';
import { drawBelow, time, whole } from '../../core';
import type { Game, Refusal, System } from '../../core';

interface Peaches {
  ripe: number;
  eaten: number;
  /** Null until the first is planted. */
  ripensAt: number | null;
}

type PeachCommand = { type: 'PlantPeach' } | { type: 'EatPeach' };

declare module '../../core/registry' {
  interface GameState {
    peaches: Peaches;
  }
  interface Streams {
    peaches: number;
  }
  interface Commands {
    peaches: PeachCommand;
  }
  interface Reasons {
    peaches: 'no_peach';
  }
}

function plant({ state }: Game): undefined {
  state.peaches.ripensAt = state.now + HOUR_MS;
}

function ripen(game: Game): void {
  game.state.peaches.ripe += 1 + drawBelow(game, 'peaches', 2);
  plant(game);
}

function eat({ state: { peaches } }: Game): Refusal | undefined {
  if (peaches.ripe === 0) return { reason: 'no_peach' };
  peaches.ripe -= 1;
  peaches.eaten += 1;
}

export const peachesSystem: System<'peaches', PeachCommand> = {
  parts: {
    peaches: {
      schema: v.object({ ripe: whole, eaten: whole, ripensAt: v.nullable(time) }),
      fresh: () => ({ ripe: 0, eaten: 0, ripensAt: null }),
    },
  },
  handlers: { PlantPeach: plant, EatPeach: eat },
  streams: { peaches: 7 / 8 },
  clock: { dueAt: ({ state }) => state.peaches.ripensAt ?? Infinity, step: ripen },
  partySources: ({ peaches }) => [
    { kind: 'boons', name: 'stars.source', perk: { bonuses: { attack: 100 * peaches.eaten } } },
  ],
};

import type { Stack } from '../../../data/items';
import type { System } from '../../core';
import { hasYoung, pairBeasts, takeYoung } from './nests';
import { breedingPart, type BreedingState } from './state';

/** Beasts are named by their uids. */
type BreedingCommand = { type: 'PairBeasts'; first: number; second: number } | { type: 'TakeYoung'; parent: number };

declare module '../../core/registry' {
  interface GameState {
    breeding: BreedingState;
  }
  interface Streams {
    breeding: number;
  }
  interface Commands {
    breeding: BreedingCommand;
  }
  interface Reasons {
    breeding:
      | 'no_hut'
      | 'nests_taken'
      | 'takes_two'
      | 'nesting_already'
      | 'no_such_nest'
      | 'young_not_ready'
      | 'no_room_for_young';
  }
  interface Events {
    /** `prize` is what the codex paid: nothing, unless the species is new. */
    breeding: { type: 'BeastsPaired' } | { type: 'YoungTaken'; uid: number; prize: Stack[] };
  }
}

/** It needs no clock: a nest is only a time, and its young one is drawn when it is taken. */
export const breedingSystem: System<'breeding', BreedingCommand> = {
  parts: { breeding: breedingPart },
  handlers: {
    PairBeasts: (game, { first, second }) => pairBeasts(game, first, second),
    TakeYoung: (game, { parent }) => takeYoung(game, parent),
  },
  streams: { breeding: 9 / 16 },
  beasts: ({ wilds }) => wilds.beasts,
  attention: { breeding: hasYoung },
};

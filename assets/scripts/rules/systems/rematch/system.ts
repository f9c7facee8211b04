import * as v from 'valibot';
import { DataTable } from '../../../data/DataTable';
import { REMATCH } from '../../../data/rematches';
import { places, whole } from '../../core';
import type { System } from '../../core';
import type { Build } from './matchups';
import { fightRematch } from './series';
import { yieldPercent, type Rematch } from './tiers';

/** What the build leaves out is as in the party on the road. */
type RematchCommand = { type: 'FightRematch'; chapter: number } & Build;

/** A `Rehearsal` of the same matchup with that seed plays the same fights. */
type RematchEvent = { type: 'RematchFought'; wins: number; losses: number; seed: number } & Rematch;

declare module '../../core/registry' {
  interface GameState {
    /** How many are won of each chapter's boss. They outlast a life. */
    rematchTiers: number[];
  }
  interface Streams {
    rematch: number;
  }
  interface Commands {
    rematch: RematchCommand;
  }
  interface Reasons {
    rematch: 'boss_unbeaten' | 'no_tier_left' | 'no_such_strategy';
  }
  interface Events {
    rematch: RematchEvent;
  }
}

export const rematchSystem: System<'rematchTiers', RematchCommand> = {
  parts: {
    rematchTiers: {
      schema: places(v.pipe(whole, v.maxValue(REMATCH.tiers)), DataTable.levels.length, () => 0),
      fresh: () => DataTable.levels.map(() => 0),
    },
  },
  handlers: {
    FightRematch: (game, { chapter, party, strategies, follows, beast }) =>
      fightRematch(game, chapter, { party, strategies, follows, beast }),
  },
  streams: { rematch: 6 / 8 },
  modifiers: { yieldPercent },
};

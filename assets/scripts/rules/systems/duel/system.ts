import type { System } from '../../core';
import { DUEL_HANDLERS, type DuelCommand, type DuelEvent, type DuelReason } from './commands';
import { storySources } from './party';
import { duelSchema, newDuelState, type DuelState } from './state';

declare module '../../core/registry' {
  interface GameState {
    duel: DuelState;
  }
  interface Streams {
    story: number;
  }
  interface Commands {
    duel: DuelCommand;
  }
  interface Reasons {
    duel: DuelReason;
  }
  interface Events {
    duel: DuelEvent;
  }
}

export const duelSystem: System<'duel', DuelCommand> = {
  parts: { duel: { schema: duelSchema, fresh: newDuelState } },
  handlers: DUEL_HANDLERS,
  streams: { story: 1 / 8 },
  refitsItself: true,
  partySources: storySources,
};

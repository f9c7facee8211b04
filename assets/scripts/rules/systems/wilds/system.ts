import type { System } from '../../core';
import { stepWilds, wildsDueAt } from './clock';
import { codexSources } from './codex';
import { WILDS_HANDLERS, type WildsCommand, type WildsEvent, type WildsReason } from './commands';
import { stirringLands } from './haunts';
import { newWildsState, wildsSchema, type WildsState } from './state';

declare module '../../core/registry' {
  interface GameState {
    wilds: WildsState;
  }
  interface Streams {
    wilds: number;
  }
  interface Commands {
    wilds: WildsCommand;
  }
  interface Reasons {
    wilds: WildsReason;
  }
  interface Events {
    wilds: WildsEvent;
  }
}

export const wildsSystem: System<'wilds', WildsCommand> = {
  parts: { wilds: { schema: wildsSchema, fresh: newWildsState } },
  handlers: WILDS_HANDLERS,
  streams: { wilds: 3 / 8 },
  refitsItself: true,
  partySources: codexSources,
  clock: { dueAt: wildsDueAt, step: stepWilds },
  attention: { wilds: (state) => stirringLands(state).length > 0 },
};

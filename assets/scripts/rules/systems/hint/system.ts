import type { System } from '../../core';
import { askHint } from './hint';
import { hintSchema, type Hint, type Swap } from './state';

interface HintCommand {
  type: 'AskHint';
  /** What a `HintSearch` has found already. Without it the search is made at once, which takes many frames' time. */
  found?: Swap | null;
}

declare module '../../core/registry' {
  interface GameState {
    hint: Hint | null;
  }
  interface Commands {
    hint: HintCommand;
  }
  interface Reasons {
    hint: 'hint_spent' | 'bench_empty';
  }
  interface Events {
    hint: { type: 'HintGiven' };
  }
}

export const hintSystem: System<'hint', HintCommand> = {
  parts: { hint: { schema: hintSchema, fresh: () => null } },
  handlers: { AskHint: (game, { found }) => askHint(game, found) },
};

import type { System } from '../../core';
import { doRound, type RoundReport } from './round';

interface RoundCommand {
  type: 'DoRound';
}

declare module '../../core/registry' {
  interface Commands {
    round: RoundCommand;
  }
  interface Reasons {
    round: 'round_done';
  }
  interface Events {
    round: { type: 'RoundDone'; report: RoundReport };
  }
}

export const roundSystem: System<never, RoundCommand> = {
  parts: {},
  handlers: { DoRound: doRound },
};

import type { System } from '../../core';
import { countOrdeal, keepJourney } from './journey';
import { endingSchema, newEndingState, type EndingState } from './state';
import { closeTales, talesUntold } from './tales';

interface EndingCommand {
  /** The player has read, or skipped, all that there is to read so far. */
  type: 'CloseEnding';
}

declare module '../../core/registry' {
  interface GameState {
    ending: EndingState;
  }
  interface Commands {
    ending: EndingCommand;
  }
}

export const endingSystem: System<'ending', EndingCommand> = {
  parts: { ending: { schema: endingSchema, fresh: newEndingState } },
  handlers: { CloseEnding: closeTales },
  onFirstClear(game, stage) {
    countOrdeal(game, stage);
    keepJourney(game);
  },
  attention: { ending: (state) => talesUntold(state).length > 0 },
};

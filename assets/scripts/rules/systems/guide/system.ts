import type { System } from '../../core';
import { GUIDE_HANDLERS, type GuideCommand, type GuideEvent, type GuideReason } from './commands';
import { guideSchema, newGuideState, type GuideState } from './state';

declare module '../../core/registry' {
  interface GameState {
    guide: GuideState;
  }
  interface Commands {
    guide: GuideCommand;
  }
  interface Reasons {
    guide: GuideReason;
  }
  interface Events {
    guide: GuideEvent;
  }
}

export const guideSystem: System<'guide', GuideCommand> = {
  parts: { guide: { schema: guideSchema, fresh: newGuideState } },
  handlers: GUIDE_HANDLERS,
};

import type { System } from '../../core';
import { RECRUIT_HANDLERS, type RecruitCommand, type RecruitEvent, type RecruitReason } from './commands';
import { hasDraw } from './recruiting';
import { starSources } from './stars';
import { newRecruitState, recruitSchema, type RecruitState } from './state';

declare module '../../core/registry' {
  interface GameState {
    recruit: RecruitState;
  }
  interface Streams {
    recruit: number;
  }
  interface Commands {
    recruit: RecruitCommand;
  }
  interface Reasons {
    recruit: RecruitReason;
  }
  interface Events {
    recruit: RecruitEvent;
  }
}

export const recruitSystem: System<'recruit', RecruitCommand> = {
  parts: { recruit: { schema: recruitSchema, fresh: newRecruitState } },
  handlers: RECRUIT_HANDLERS,
  streams: { recruit: 4 / 8 },
  heroSources: starSources,
  attention: { recruit: hasDraw },
};

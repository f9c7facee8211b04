import type { System } from '../../core';
import { hasStoryWork } from './attention';
import { STORY_HANDLERS, type StoryCommand, type StoryEvent, type StoryReason } from './commands';
import { newStoryState, storySchema, type StoryState } from './state';

declare module '../../core/registry' {
  interface GameState {
    story: StoryState;
  }
  interface Commands {
    story: StoryCommand;
  }
  interface Reasons {
    story: StoryReason;
  }
  interface Events {
    story: StoryEvent;
  }
}

export const storySystem: System<'story', StoryCommand> = {
  parts: { story: { schema: storySchema, fresh: newStoryState } },
  handlers: STORY_HANDLERS,
  refitsItself: true,
  attention: { story: hasStoryWork },
};

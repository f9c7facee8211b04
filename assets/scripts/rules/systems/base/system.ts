import type { System } from '../../core';
import { hasBaseWork } from './attention';
import { baseDueAt, stepBase } from './clock';
import { BASE_HANDLERS, type BaseCommand, type BaseEvent, type BaseReason } from './commands';
import { pagodaSources } from './pagoda';
import { baseSchema, newBaseState, type BaseState } from './state';
import { weatherSources } from './weather';

declare module '../../core/registry' {
  interface GameState {
    base: BaseState;
  }
  interface Streams {
    base: number;
  }
  interface Commands {
    base: BaseCommand;
  }
  interface Reasons {
    base: BaseReason;
  }
  interface Events {
    base: BaseEvent;
  }
}

export const baseSystem: System<'base', BaseCommand> = {
  parts: { base: { schema: baseSchema, fresh: newBaseState } },
  handlers: BASE_HANDLERS,
  streams: { base: 5 / 8 },
  refitsItself: true,
  heroSources: weatherSources,
  partySources: pagodaSources,
  clock: { dueAt: baseDueAt, step: stepBase },
  attention: { wilds: hasBaseWork },
};

import type { System } from '../../core';

export const vowsSystem: System<never, never> = { parts: {}, handlers: {} };

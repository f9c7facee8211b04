import type { System } from '../../core';

export const endingSystem: System<never, never> = { parts: {}, handlers: {} };

import type { System } from '../../core';

export const relicsSystem: System<never, never> = { parts: {}, handlers: {} };

import type { System } from '../../core';

export const dayTrialSystem: System<never, never> = { parts: {}, handlers: {} };

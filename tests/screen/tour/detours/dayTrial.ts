import type { Detour } from '../Tourist';

export const DAY_TRIAL_DETOURS: Detour[] = [];

import type { Detour } from '../Tourist';

export const RELIC_DETOURS: Detour[] = [];

import type { Detour } from '../Tourist';

export const ENDING_DETOURS: Detour[] = [];

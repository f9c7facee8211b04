import type { Detour } from '../Tourist';

export const VOW_DETOURS: Detour[] = [];

import type { Detour } from '../Tourist';

export const LAND_DETOURS: Detour[] = [];

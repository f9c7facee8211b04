import type { Detour } from '../Tourist';

export const MOMENT_DETOURS: Detour[] = [];

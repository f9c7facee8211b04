import type { Detour } from '../Tourist';

export const BEAST_DETOURS: Detour[] = [];

import type { Detour } from '../Tourist';

export const DUEL_DETOURS: Detour[] = [];

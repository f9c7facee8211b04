import type { Detour } from '../Tourist';

export const STORY_DETOURS: Detour[] = [];

import { region } from './region';

export const VULTURE_PEAK = region<never, never>({ enemies: {}, chapters: [] });

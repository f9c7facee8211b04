import { region } from './region';

export const FLOWING_SANDS = region<never, never>({ enemies: {}, chapters: [] });

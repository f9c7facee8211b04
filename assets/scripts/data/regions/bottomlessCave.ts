import { region } from './region';

export const BOTTOMLESS_CAVE = region<never, never>({ enemies: {}, chapters: [] });

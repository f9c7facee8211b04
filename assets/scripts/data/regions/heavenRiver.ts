import { region } from './region';

export const HEAVEN_RIVER = region<never, never>({ enemies: {}, chapters: [] });

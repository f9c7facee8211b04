import { region } from './region';

export const FLAMING_MOUNTAIN = region<never, never>({ enemies: {}, chapters: [] });

import { region } from './region';

export const LOTUS_CAVES = region<never, never>({ enemies: {}, chapters: [] });

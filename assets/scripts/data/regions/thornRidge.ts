import { region } from './region';

export const THORN_RIDGE = region<never, never>({ enemies: {}, chapters: [] });

import { region } from './region';

export const LION_CAMEL = region<never, never>({ enemies: {}, chapters: [] });

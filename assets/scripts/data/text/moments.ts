import type { Phrase } from './phrase';

export const MOMENT_PHRASES = {} satisfies Record<string, Phrase>;

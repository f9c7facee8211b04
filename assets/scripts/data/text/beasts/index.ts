import type { Phrase } from '../phrase';

export const BEAST_PHRASES = {} satisfies Record<string, Phrase>;

import { EAST_PHRASES } from './east';

export const ENDING_PHRASES = { ...EAST_PHRASES } as const;

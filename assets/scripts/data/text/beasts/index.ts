import { REFUSAL_PHRASES } from './refusals';
import { TRAIT_PHRASES } from './traits';

export const BEAST_PHRASES = { ...TRAIT_PHRASES, ...REFUSAL_PHRASES } as const;

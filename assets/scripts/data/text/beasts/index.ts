import { REFUSAL_PHRASES } from './refusals';
import { HINT_PHRASES, SCREEN_PHRASES } from './screens';
import { TRAIT_PHRASES } from './traits';

export const BEAST_PHRASES = { ...TRAIT_PHRASES, ...REFUSAL_PHRASES, ...SCREEN_PHRASES, ...HINT_PHRASES } as const;

import { BASE_CONTENT_PHRASES } from './content';
import { BASE_LATE_PHRASES } from './late';
import { BASE_REFUSAL_PHRASES } from './refusals';
import { BASE_SCREEN_PHRASES } from './screens';

export const BASE_PHRASES = {
  ...BASE_CONTENT_PHRASES,
  ...BASE_LATE_PHRASES,
  ...BASE_REFUSAL_PHRASES,
  ...BASE_SCREEN_PHRASES,
};

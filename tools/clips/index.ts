import type { Clip } from './clip';
import { FIGURE_CLIPS } from './figures';

export const CLIPS: readonly Clip[] = [...FIGURE_CLIPS];

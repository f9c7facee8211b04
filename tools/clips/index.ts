import type { Clip } from './clip';
import { FIGURE_CLIPS } from './figures';
import { MOMENT_CLIPS } from './moments';

export const CLIPS: readonly Clip[] = [...FIGURE_CLIPS, ...MOMENT_CLIPS];

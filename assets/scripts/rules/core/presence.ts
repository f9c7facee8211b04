import type { Counts } from '../../data/base/stacks';
import type { Totals } from './totals';

export interface Sitting {
  kind: 'sitting';
  startedAt: number;
  incomeAt: number;
  /** Auto-train waits until then, for a player who is shopping. */
  trainAt: number;
}

export interface Absence {
  kind: 'absence';
  /** The whole time away so far, which may be longer than the party fights. */
  awayMs: number;
  /** As things stood at leaving. */
  highestStage: number;
  reached: number;
  heroBonusPercent: number;
  totals: Totals;
  bag: Counts;
  /** It began in format 2, which noted neither the gold spent, nor the bag, nor this life's stages. */
  isPartial: boolean;
}

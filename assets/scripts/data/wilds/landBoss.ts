import type { MoveId } from './moves';
import type { BeastElement, BeastStats } from './species';

export interface LandBoss extends BeastStats {
  element: BeastElement;
  essence: number;
  /** It has one bar of `hp` for each phase, and casts that phase's moves in turn. */
  phases: readonly (readonly MoveId[])[];
}

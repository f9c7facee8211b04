import type { Visual } from './strokes';

/** How a skill or a pairing looks. Who is touched is for the rules to say. */
export interface CastLook {
  /** Once, as it is cast, towards the first foe who stands. */
  readonly cast?: Visual;
  /** Once, on the first foe whom it touches. */
  readonly aimed?: Visual;
  /** On each foe whom it touches, and each ally. */
  readonly foes?: Visual;
  readonly allies?: Visual;
}

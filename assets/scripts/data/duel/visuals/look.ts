import type { ElementId } from '../../elements';
import type { Visual } from '../../visuals';

/** How a move looks. Whatever it does lands at `CAST_LANDS_MS`. */
export interface MoveLook {
  /** Whose sound it has. */
  readonly family?: ElementId;
  /** Once, towards the middle of those whom it reaches. */
  readonly once?: Visual;
  /** On each of them. */
  readonly each?: Visual;
}

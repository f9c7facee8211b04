/** A fighter. Every one is drawn facing right; `pictures.ts` turns enemies round. */
export interface Figure {
  /** Centred on (0, 0) and about 80 across, so that it doubles as the portrait. */
  head: () => string;
  /** The whole figure, head included, standing on (0, 0). */
  body: () => string;
  /** Screen units for each unit of `body`. */
  scale: number;
  /** Shrinks or enlarges the head in its portrait, where it is not the usual size. */
  portraitZoom?: number;
  /** Fights with level eyes and a chant, where others glare and shout. */
  serene?: boolean;
}

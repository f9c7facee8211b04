/**
 * The box that the fighters stand in, in its own units: x runs from its middle, and y up from its foot.
 * It is never drawn larger than this, and on a short screen it is drawn smaller.
 */
export const FIELD = { width: 720, height: 530, horizon: 386 } as const;

/** The sky above the field that is kept for the foe's bar. It is the same on every screen. */
export const HEADROOM = 56;

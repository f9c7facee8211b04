export type ElementId = 'metal' | 'wood' | 'water' | 'fire' | 'earth';

/** The overcoming cycle of the five phases (相克). */
export const ELEMENTS: Record<ElementId, { beats: ElementId }> = {
  metal: { beats: 'wood' },
  wood: { beats: 'earth' },
  earth: { beats: 'water' },
  water: { beats: 'fire' },
  fire: { beats: 'metal' },
};

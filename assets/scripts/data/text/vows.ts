export const VOW_PHRASES = {} as const;

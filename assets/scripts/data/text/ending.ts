export const ENDING_PHRASES = {} as const;

export const ENDING_TERMS = {} as const;

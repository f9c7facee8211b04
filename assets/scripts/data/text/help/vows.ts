export const VOW_TERMS = {} as const;

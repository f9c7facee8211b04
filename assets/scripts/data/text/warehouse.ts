export const WAREHOUSE_PHRASES = {} as const;

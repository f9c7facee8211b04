export const RELIC_TERMS = {} as const;

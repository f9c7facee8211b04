export const RELIC_PHRASES = {} as const;

export const DAILY_PHRASES = {} as const;

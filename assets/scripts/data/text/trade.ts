export const TRADE_PHRASES = {} as const;

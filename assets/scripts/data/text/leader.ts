export const LEADER_PHRASES = {} as const;

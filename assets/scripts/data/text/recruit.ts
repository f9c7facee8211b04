export const RECRUIT_PHRASES = {} as const;

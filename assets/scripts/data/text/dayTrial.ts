export const DAY_TRIAL_PHRASES = {} as const;

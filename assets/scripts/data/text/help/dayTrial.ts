export const DAY_TRIAL_TERMS = {} as const;

export const DAY_TRIAL_COMMANDS = [];

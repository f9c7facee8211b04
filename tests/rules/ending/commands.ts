export const ENDING_COMMANDS = [];

export const RELIC_COMMANDS = [];

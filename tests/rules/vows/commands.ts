export const VOW_COMMANDS = [];

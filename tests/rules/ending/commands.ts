import fc from 'fast-check';

export const ENDING_COMMANDS = [fc.constant({ type: 'CloseEnding' })];

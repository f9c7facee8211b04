export const MOMENT_PHRASES = {
  'moment.subdued': ['服了。至少嘴上服了。', 'Subdued, or at least saying so.'],
} as const;

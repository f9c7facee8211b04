/** The townspeople who have a figure and a portrait. */
export const FOLK = [
  'courier',
  'squire',
  'elder',
  'granny',
  'farmer',
  'widow',
  'boy',
  'girl',
  'monk',
  'abbot',
  'taoist',
  'innkeeper',
  'shopkeeper',
  'smith',
  'fisherman',
  'guard',
  'scholar',
  'peddler',
  'official',
  'hunter',
  'maiden',
] as const;

/** Those who are met only in the story's second book, and have a sheet of their own. */
export const FAR_FOLK = [
  'king',
  'sick_king',
  'queen',
  'doctor',
  'butcher',
  'old_monkey',
  'monkey_general',
  'monkey_cub',
  'monkey_painter',
  'monkey_host',
  'monkey_hand',
] as const;

export type FolkId = (typeof FOLK)[number] | (typeof FAR_FOLK)[number];

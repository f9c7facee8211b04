import type { RarityId } from './heroes';

/** Colours of text and tints. Each text colour has a contrast of 4.5 to 1 or more on the ground that it is used on. */
export const PALETTE = {
  ink: '#26211c',
  muted: '#5c4d39',
  cream: '#fdf8ec',
  white: '#ffffff',
  gold: '#ffe2a0',
  highlight: '#ffd75e',
  brass: '#d9bf86',
  red: '#b8362b',
  darkRed: '#7c2a20',
  jade: '#2c6a4c',
  amber: '#8f5a0e',
  mint: '#a9dcb4',
  coral: '#ffb09a',
  healthy: '#69b578',
  hurt: '#e39a32',
} as const;

export type Hue = keyof typeof PALETTE;

export const RARITY_COLOURS: Record<RarityId, string> = {
  common: '#6a655c',
  rare: '#35705a',
  epic: '#35629a',
  legend: '#a85410',
};

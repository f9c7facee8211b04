import { BRIGHT, dot, GOLD, INK, JADE, mix, oval, RED, rule, wash, WHITE, type Picture } from '../brush';
import { silhouette } from './silhouette';

const SIZE = 72;

/** The signs over the inn's doors, and the boons of rebirth: a silhouette, and the colour behind it. */
const EMBLEMS: Record<string, readonly [source: string, colour: string]> = {
  daily: ['scroll-unfurled', JADE],
  recruit: ['asian-lantern', RED],
  realms: ['lotus-flower', '#35629a'],
  forge: ['anvil-impact', '#6b4230'],
  shrine: ['pagoda', '#a85410'],
  sweep: ['broom', '#4f8791'],
  achievements: ['laurels', '#8f5a0e'],
  rebirth: ['yin-yang', '#5a3f78'],
  rehearsal: ['crossed-swords', '#7c2a20'],
  rematch: ['oni', '#3b3566'],
  relics: ['gem-pendant', '#2f6b57'],
  vows: ['prayer', '#8a3d1c'],
  day_trial: ['sundial', '#35629a'],
  ending: ['book-pile', '#8f5a0e'],
  breeding: ['nest-eggs', '#2f6b57'],
  incense: ['incense', '#6b4230'],
  old_strength: ['fist', RED],
  thick_skin: ['turtle-shell', JADE],
  known_road: ['boot-prints', '#4f8791'],
  old_debts: ['abacus', '#8f5a0e'],
  second_reading: ['open-book', '#35629a'],
  buried_earlier: ['dig-hole', '#6b4230'],
  met_before: ['third-eye', '#5a3f78'],
  by_heart: ['prayer-beads', '#a85410'],
};

function emblem(source: string, colour: string): string {
  const middle = SIZE / 2;
  return (
    dot(middle, middle, 35, INK) +
    dot(middle, middle, 33, GOLD) +
    wash(oval(middle, middle, 30), [0, mix(colour, WHITE, 0.12)], [1, mix(colour, INK, 0.35)]) +
    rule(oval(middle, middle, 30), 1.2, BRIGHT) +
    silhouette(source, middle, middle, 42, WHITE)
  );
}

export function emblemPicture(name: string, source: string, colour: string): Picture {
  return { name: `emblem_${name}`, width: SIZE, height: SIZE, draw: () => emblem(source, colour) };
}

export const EMBLEM_PICTURES: Picture[] = Object.entries(EMBLEMS).map(([name, [source, colour]]) =>
  emblemPicture(name, source, colour),
);

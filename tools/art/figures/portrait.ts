import type { RarityId } from '../../../assets/scripts/data/heroes';
import { BRIGHT, GOLD, mix, WHITE } from '../brush/palette';
import { oval, plaque } from '../brush/shapes';
import { ball } from '../brush/strokes';
import { at, clip, flat, rule, wash } from '../brush/svg';
import type { Figure } from './figure';

/** An outline centred on (0, 0), 92 across, and its colours. */
export interface PortraitFrame {
  outline: string;
  rim: string;
  /** Behind the head, from top to bottom. */
  ground: readonly [top: string, bottom: string];
}

const ROUNDED_SQUARE = 'M-34 -46H34Q46 -46 46 -34V34Q46 46 34 46H-34Q-46 46 -46 34V-34Q-46 -46 -34 -46Z';
const OCTAGON = 'M-24 -46H24L46 -24V24L24 46H-24L-46 24V-24Z';

const tinted = (outline: string, colour: string): PortraitFrame => ({
  outline,
  rim: mix(colour, BRIGHT, 0.25),
  ground: [mix(colour, WHITE, 0.3), mix(colour, WHITE, 0.75)],
});

export const RARITY_FRAMES: Record<RarityId, PortraitFrame> = {
  common: { outline: ROUNDED_SQUARE, rim: '#e4e0d6', ground: ['#aaa8a2', '#e6e2d8'] },
  rare: tinted(oval(0, 0, 46), '#35705a'),
  epic: { ...tinted(OCTAGON, '#35629a'), rim: '#4f83c4' },
  legend: tinted(plaque(-46, -46, 92, 92, 14), '#c86410'),
};

export const ENEMY_FRAME: PortraitFrame = {
  outline: plaque(-46, -46, 92, 92, 6),
  rim: '#4a433c',
  ground: ['#7d786e', '#c4bba6'],
};

export const BOSS_FRAME: PortraitFrame = {
  outline: plaque(-46, -46, 92, 92, 10),
  rim: BRIGHT,
  ground: ['#6a1c18', '#b8442e'],
};

export const framed = (subject: string, { outline, rim, ground }: PortraitFrame): string =>
  wash(outline, [0, ground[0]], [1, ground[1]]) + clip(outline, subject) + rule(outline, 6.5) + rule(outline, 3.2, rim);

/** A figure's head in a frame, centred on (0, 0). */
export function portrait(figure: Figure, frame: PortraitFrame): string {
  const head = at(-2, 6, figure.head(), 0.8 * (figure.portraitZoom ?? 1));
  return at(0, 0, framed(head, frame), 1.04);
}

/** A figure's head in the gold ring of the top bar, centred on (0, 0). */
export function medallion(figure: Figure): string {
  const opening = oval(0, 0, 37);
  return (
    ball(0, 0, 44, GOLD, 3) +
    flat(opening, '#9fc0ae') +
    clip(opening, at(-2, 7, figure.head(), 0.76)) +
    rule(opening, 2)
  );
}

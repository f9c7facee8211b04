// Townspeople share a face and two bodies. Each has their own hat, colours and something to hold.
import {
  at,
  ball,
  BRIGHT,
  flat,
  form,
  group,
  INK,
  limb,
  line,
  mix,
  oval,
  rule,
  SKIN,
  stretched,
  times,
  WOOD,
} from '../../brush';
import type { Figure } from '../../figures/figure';
import { hoodedEye, humanFace } from '../../figures/parts/face';
import { BLACK_HAIR } from '../../figures/parts/features';
import { claspingSleeve, type Gown, offeringSleeve, shoes, skirts } from '../../figures/parts/gown';
import { arm, legs, tunic } from '../../figures/parts/small-body';

export const TAN = '#e8b888';
export const GREY_HAIR = '#d8d4cc';
export const STRAW = '#d4b060';

export interface Person extends Gown {
  skin?: string;
  /** Drawn behind the face, and then over it. */
  hair?: () => string;
  face: () => string;
  /** With trousers they wear a tunic, and without them a gown. */
  trousers?: string;
  pattern?: () => string;
  /** In the right hand, on the back, and over the clothes. */
  held?: () => string;
  carried?: () => string;
  worn?: () => string;
  /** Of the body, against the usual. The head keeps its size. */
  girth?: number;
  stature?: number;
}

const MAP_SCALE = 0.62;

export function figureOf(person: Person): Figure {
  const { cloth, border, sash, trousers, skin = SKIN, girth = 1, stature = 1 } = person;
  const head = (): string => (person.hair?.() ?? '') + humanFace(skin) + person.face();
  const clothes = (): string => {
    const [held, pattern, worn] = [person.held?.() ?? '', person.pattern?.(), person.worn?.() ?? ''];
    if (!trousers)
      return group(
        shoes('#38323a'),
        skirts(person, pattern),
        worn,
        offeringSleeve(person, skin, held),
        claspingSleeve(person, skin),
      );
    return group(
      legs(trousers),
      tunic(cloth, border, sash, pattern),
      worn,
      arm([22, -88], [38, -66], [52, -76], cloth, skin, held),
      arm([-18, -88], [-42, -68], [-28, -56], cloth, skin),
    );
  };
  const body = (): string =>
    stretched(girth, stature, (person.carried?.() ?? '') + clothes()) + at(2, -98 * stature - 27, head());
  const bust = (): string =>
    form('M-46 70Q-44 32 -12 28H20Q50 32 54 70Z', cloth, 3, rule('M-12 28L8 48M22 28L-6 62', 7, border)) + head();
  return { head: bust, body, scale: MAP_SCALE };
}

export const hairline = (colour = BLACK_HAIR): string =>
  form('M-34 4C-44 -52 46 -52 37 -6Q20 -24 -6 -22Q-26 -18 -34 4Z', colour, 2.4);

export const topknot = (colour = BLACK_HAIR): string => ball(0, -46, 13, colour);

export const headcloth = (colour: string): string =>
  form('M-30 -18Q-50 -26 -54 -10L-44 -11L-46 2Q-34 -2 -30 -14Z', colour, 2) +
  form('M-34 -6C-44 -54 46 -54 38 -12Q2 -26 -34 -6Z', colour, 2.6, line('M-24 -22Q0 -38 28 -28', 2, INK, 0.5));

export const strawHat = (colour = STRAW): string =>
  form(
    'M-58 -12L2 -60L62 -14Q2 -26 -58 -12Z',
    colour,
    2.6,
    times(7, (i) => rule(`M2 -60L${-46 + i * 16} -14`, 1.1, WOOD, 0.7)),
  );

export const cap = (colour: string, height: number, band = mix(colour, BRIGHT, 0.4)): string =>
  form(`M-31 -18L-26 ${-18 - height}Q2 ${-30 - height} 30 ${-18 - height}L35 -18Q2 -26 -31 -18Z`, colour, 2.8) +
  limb('M-31 -18Q2 -27 35 -18', 4, 4, band);

export const hatWings = (length: number): string =>
  group([-1, 1].map((side) => form(oval(2 + side * (28 + length / 2), -30, length / 2, 6.5), BLACK_HAIR, 2)));

export const worriedBrows = (): string => line('M-18 -6Q-8 -8 -1 -14', 3.4) + line('M15 -14Q22 -8 31 -6', 3.4);

export const slyEyes = (lid = '#f0c4ac'): string => hoodedEye(-8, 4, 7.2, lid) + hoodedEye(22, 4, 6.4, lid);

export const frown = (): string => line('M1 25Q9 19 17 25', 3, '#8a3226');

export const stubble = (): string => flat('M-20 18Q8 12 34 16Q26 34 5 33Q-12 32 -20 18Z', '#6a5a50', 0.3);

export const thinMoustache = (): string => line('M6 16Q-4 14 -12 26', 3.4) + line('M11 16Q22 14 28 26', 3.4);

export const wrinkles = (): string =>
  line('M-22 8l-5 3', 1.6) + line('M-4 16q-4 5 -2 10', 1.6, INK, 0.6) + line('M22 15q4 5 2 10', 1.6, INK, 0.6);

export const staff = (colour = WOOD, top = -70): string => limb(`M0 74V${top}`, 4, 4.6, colour);

export const apron = (colour: string): string => form('M-14 -78H18L27 -26Q4 -16 -22 -26Z', colour, 2.2);

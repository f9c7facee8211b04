import { ball, form, limb, line } from '../../brush/strokes';
import { at, rule } from '../../brush/svg';
import { hinge } from '../rig';
import { boot } from './limbs';

// The body of a companion in long robes. Its head belongs near (2, -124).

export interface Gown {
  cloth: string;
  /** The collar, cuffs and hem. */
  border: string;
  sash: string;
}

export const skirts = ({ cloth, border, sash }: Gown, pattern = ''): string =>
  form(
    'M-20 -98H24Q30 -54 42 -8Q0 2 -42 -8Q-28 -56 -20 -98Z',
    cloth,
    3,
    pattern +
      rule('M-42 -9Q0 1 42 -9', 13, border) +
      rule('M-8 -100L6 -82M20 -100L-6 -66', 5, border) +
      line('M-14 -52L-22 -16', 1.8),
  ) +
  form('M6 -60L2 -22L10 -27L18 -20L14 -60Z', sash, 1.8) +
  limb('M-24 -62Q2 -56 27 -62', 5, 5, sash);

export const shoes = (colour: string): string => boot(-14, 0, 0, colour, 0.7) + boot(16, 0, 0, colour, 0.7);

/** Holds something out in front. */
export const offeringSleeve = ({ cloth, border }: Gown, skin: string, held: string): string =>
  hinge(
    'arm',
    [22, -88, 0.8],
    form('M20 -95Q34 -85 49 -85Q53 -62 47 -40Q26 -44 22 -68Z', cloth, 2.8, rule('M49 -85Q53 -62 47 -40', 11, border)),
  ) + hinge('prop', [56, -78], at(56, -78, held), ball(56, -78, 7.5, skin));

/** Holds something to the chest. */
export const claspingSleeve = ({ cloth, border }: Gown, skin: string, held = ''): string =>
  hinge(
    'off',
    [-20, -90, 0.6],
    form(
      'M-20 -96Q-18 -78 -4 -76Q0 -56 -8 -34Q-38 -40 -38 -64Q-34 -88 -20 -96Z',
      cloth,
      2.8,
      rule('M-4 -76Q0 -56 -8 -34', 11, border),
    ),
    at(2, -69, held),
    ball(2, -69, 7.5, skin),
  );

import { BRIGHT, RED, WHITE } from '../../brush/palette';
import { form, limb, line } from '../../brush/strokes';
import { at, dot, group, rule, times } from '../../brush/svg';
import { hinge } from '../rig';
import { glare, mirrored } from './face';
import { shag } from './fur';
import { fist } from './limbs';
import { mail } from './patterns';

// The body of a boss who fights. Its head belongs near (8, -236) and its weapon in the fist at (110, -162).

export interface Armour {
  plate: string;
  /** Rims, rivets and shoulder guards. */
  trim: string;
  /** The belt and the tabard. */
  cloth: string;
}

export const cape = (colour: string): string =>
  form(
    'M-50 -216C-106 -200 -106 -120 -130 -60L-108 -66L-114 -26L-88 -42L-76 -14L-50 -36L60 -50L56 -210Z',
    colour,
    4,
    line('M-84 -160Q-92 -100 -102 -62', 3) + line('M-70 -120Q-74 -80 -80 -44', 3),
  );

export const heavyLegs = (trousers: string, greave: string, foot: (x: number) => string): string =>
  group(
    mirrored(limb('M-28 -84Q-54 -62 -52 -38', 48, 34, trousers)),
    [-52, 52].map(foot),
    mirrored(
      form(
        'M-75 -48Q-52 -56 -29 -48L-32 -24Q-52 -18 -72 -24Z',
        greave,
        3,
        rule('M-75 -44L-30 -30M-75 -30L-30 -44', 1.8),
      ),
    ),
  );

export const tassets = ({ plate, trim, cloth }: Armour): string =>
  form(
    'M-52 -116L54 -116L78 -62Q48 -48 14 -58L-14 -58Q-48 -48 -76 -62Z',
    plate,
    4,
    mail(-80, -108, 10, 4, trim) + rule('M-76 -65Q-48 -51 -14 -61H14Q48 -51 78 -65', 6, trim),
  ) +
  form('M-18 -110L26 -110L24 -44L4 -28L-16 -44Z', cloth, 3, rule('M-10 -100L-9 -48L4 -37L17 -48L18 -100', 2, BRIGHT));

export const cuirass = ({ plate, trim, cloth }: Armour): string =>
  form(
    'M-66 -206Q0 -232 68 -206C80 -170 66 -136 54 -112L-52 -112C-68 -138 -80 -170 -66 -206Z',
    plate,
    4,
    mail(-80, -196, 10, 8, trim),
  ) + limb('M-54 -116Q2 -102 56 -116', 15, 15, cloth);

/** A round trunk without armour. */
export const barrelChest = (colour: string, pattern: string): string =>
  form(
    'M-64 -212Q0 -238 66 -212C88 -180 104 -110 70 -78Q0 -52 -68 -78C-98 -110 -88 -180 -64 -212Z',
    colour,
    4,
    pattern,
  );

export const beastBuckle = (x: number, y: number): string =>
  at(
    x,
    y,
    form(shag(0, -1, 19, 15, 10, 6), BRIGHT, 2.6) +
      at(0, 0, glare(WHITE, RED), 0.4) +
      rule('M-9 9Q0 3 9 9M-5 7v5M5 7v5', 2),
  );

export function pauldrons(colour: string, lame: string): string {
  const guard =
    form(
      'M-36 26Q0 42 34 24L30 4L-34 4Z',
      lame,
      3,
      times(5, (i) => dot(-24 + i * 12, 27 - Math.abs(i - 2) * 2, 2, BRIGHT)),
    ) +
    form(
      'M-36 10C-38 -38 36 -38 34 8Q0 24 -36 10Z',
      colour,
      3.6,
      rule('M-28 6Q0 16 27 4', 2) + line('M-12 -4C-14 -22 14 -20 10 -5C6 2 -4 -2 0 -8', 3),
    );
  return mirrored(at(-68, -198, guard, 0.95, -22));
}

export const weaponArm = (colour: string, weapon: string, hand = colour): string =>
  hinge('arm', [62, -190], limb('M62 -190Q84 -146 106 -160', 40, 28, colour)) +
  hinge('prop', [110, -162], weapon, fist(110, -162, hand));

export const restingArm = (colour: string, bracer: string, hand = colour): string =>
  hinge(
    'off',
    [-66, -190],
    limb('M-66 -190Q-110 -156 -86 -128', 42, 30, colour),
    limb('M-93 -144L-86 -130', 33, 31, bracer),
    at(-78, -116, fist(0, 0, hand), 1, 80),
  );

import { stretched } from '../../brush';
import { BRIGHT } from '../../brush/palette';
import { box, oval } from '../../brush/shapes';
import { at, dot, group, rule, times } from '../../brush/svg';
import { along, hinge } from '../rig';
import { boot, fist } from './limbs';
import { staggered } from './patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from './robed-body';

// Weaves cover the whole of a robed boss; the robe clips them.
const weave = (cell: string): string => staggered(-116, -200, 5, 5, [52, 40], cell);

export const blossom = (x: number, y: number, r: number, colour: string): string =>
  times(5, (i) => at(x, y, dot(0, -r * 0.6, r * 0.46, colour), 1, i * 72)) + dot(x, y, r * 0.28, BRIGHT);

export const blossomWeave = (colour: string): string => weave(blossom(0, 0, 9, colour));

export const trigramWeave = (colour: string): string => weave(rule('M-8 -6h16M-8 0h5m6 0h5M-8 6h16', 2.4, colour));

export const cloudWeave = (colour: string): string =>
  weave(rule('M-14 5H6a7 7 0 1 0 -7 -7a3 3 0 0 0 6 0', 2.2, colour));

export const roundelWeave = (colour: string): string => weave(rule(oval(0, 0, 9) + box(-3, -3, 6, 6), 2, colour));

/** A whole robed body. `held` is drawn in the raised hand, and `clasped` in the one at the chest. */
export const robed = (robe: Robe, skin: string, held: string, clasped = ''): string =>
  group(
    raisedSleeve(robe),
    longRobe(robe),
    foldedSleeve(robe),
    hinge('prop', [108, -168], at(108, -168, held), fist(108, -168, skin, 14)),
    along('off', at(-10, -140, clasped), fist(-10, -140, skin, 14)),
  );

/** Narrows a robed body, whose shoulders are cut for a large man. */
export const slender = (figure: string): string => stretched(0.84, 1, figure);

export const warBoot = (x: number): string => boot(x - 4, 0, 0, '#38323a', 1.8);

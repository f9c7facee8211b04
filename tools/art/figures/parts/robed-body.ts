import { WHITE } from '../../brush/palette';
import { form, limb, line } from '../../brush/strokes';
import { flat, group, rule } from '../../brush/svg';
import { hinge } from '../rig';
import { boot } from './limbs';

// The body of a boss who schemes. Its head belongs near (8, -236), and its hands at (108, -168) and (-8, -140).

export interface Robe {
  cloth: string;
  /** The collar, cuffs and hem. */
  border: string;
  sash: string;
  /** Woven into the skirt and the sleeves. */
  pattern?: () => string;
}

const lapels = (border: string): string =>
  flat('M-26 -220H40L8 -172Z', WHITE) +
  group(['M-30 -218L10 -168', 'M44 -218L-24 -128'].map((d) => rule(d, 19) + rule(d, 14, border)));

export const bodice = ({ cloth, border, sash, pattern }: Robe): string =>
  form(
    'M-58 -208Q0 -230 62 -208Q74 -160 62 -116H-60Q-72 -160 -58 -208Z',
    cloth,
    4,
    (pattern?.() ?? '') + lapels(border),
  ) + limb('M-56 -118Q2 -106 58 -118', 14, 14, sash);

export function longRobe(robe: Robe): string {
  const hem = 'M-100 -22Q-50 -4 0 -14Q50 -4 94 -20';
  const folds = line('M-34 -104Q-42 -60 -56 -26', 3) + line('M44 -104Q50 -60 60 -26', 3);
  return group(
    [-36, 32].map((x) => boot(x, 0, 0, '#38323a', 1.5)),
    form(
      'M-58 -124H60Q70 -60 94 -20Q50 -4 0 -14Q-50 -4 -100 -22Q-68 -60 -58 -124Z',
      robe.cloth,
      4,
      (robe.pattern?.() ?? '') + folds + rule(hem, 31) + rule(hem, 26, robe.border),
    ),
    form('M8 -112Q-8 -80 -10 -44L4 -52L10 -84L18 -38L32 -48Q28 -84 18 -112Z', robe.sash, 2.6),
    bodice(robe),
  );
}

const sleeve = (outline: string, cuff: string, fold: string, { cloth, border, pattern }: Robe): string =>
  form(outline, cloth, 3.8, (pattern?.() ?? '') + line(fold, 2.8) + rule(cuff, 29) + rule(cuff, 24, border));

/** Reaches out to the right. Drawn before the robe, which hides its shoulder. */
export const raisedSleeve = (robe: Robe): string =>
  hinge(
    'arm',
    [54, -196, 0.8],
    sleeve(
      'M52 -210Q78 -196 102 -186Q112 -130 96 -78Q54 -92 48 -150Z',
      'M102 -186Q112 -130 96 -78',
      'M74 -176Q72 -136 82 -106',
      robe,
    ),
  );

/** Bent across the chest. */
export const foldedSleeve = (robe: Robe): string =>
  hinge(
    'off',
    [-54, -190, 0.4],
    sleeve(
      'M-54 -210C-88 -204 -104 -160 -108 -128Q-102 -78 -42 -62Q-22 -110 -24 -160L-50 -166Q-44 -190 -54 -210Z',
      'M-42 -62Q-22 -110 -24 -160',
      'M-62 -160Q-86 -130 -72 -92',
      robe,
    ),
  );

import { at, ball, BRIGHT, clip, dot, flat, form, group, INK, limb, line, mix, rule, times, WHITE } from '../../brush';
import { asEye, asMouth, hinge } from '../rig';
import { blush, fang, mirrored, MOUTH } from './face';
import type { Robe } from './robed-body';

// A demoness. Her head belongs near (4, -240), and her hands at (92, -178) and (-10, -152).

export type Mood = 'sly' | 'cross' | 'sweet';

export interface Looks {
  skin: string;
  hair: string;
  iris: string;
  /** Painted round the eyes. */
  rouge: string;
  mood: Mood;
}

const LIPS = '#c42a3a';

/** The left brow, how far the lid hangs at the eye's inner corner, and the mouth. */
const MOODS: Record<Mood, { brow: string; lidY: number; mouth: () => string }> = {
  sly: {
    brow: 'M-5 -11Q-18 -20 -29 -17',
    lidY: -5,
    mouth: () => fang(15, 24, 8) + form('M-3 23Q4 20 8 22Q13 19 20 18Q13 32 -3 23Z', LIPS, 1.2),
  },
  cross: {
    brow: 'M-3 -6Q-16 -13 -30 -21',
    lidY: -2,
    mouth: () => form('M-4 29Q6 14 17 28Q6 31 -4 29Z', MOUTH, 1.6, rule('M1 22H12', 4, WHITE)),
  },
  sweet: {
    brow: 'M-6 -18Q-17 -20 -27 -11',
    lidY: -13,
    mouth: () => form('M-2 21Q6 23 15 20Q14 31 6 31Q-1 30 -2 21Z', LIPS, 1.4, rule('M1 22H12', 3, WHITE)),
  },
};

/** Two painted eyes and their brows, centred on (0, 0). */
export function paintedEyes({ iris, rouge, mood }: Looks): string {
  const { brow, lidY } = MOODS[mood];
  const lid = `M-6 4Q-13 ${lidY - 4} -27 -4`;
  const opening = `${lid}Q-22 12 -6 4Z`;
  const pupil = dot(-15, 1, 5.8, iris) + dot(-15, 1, 3) + dot(-13, -1, 1.5, WHITE);
  return mirrored(
    group(
      flat('M-5 3Q-14 -17 -33 -10Q-27 14 -5 3Z', rouge, 0.6),
      asEye(-16, 1, 8.6, flat(opening, WHITE), clip(opening, pupil), rule(opening, 1.1), line(`${lid}L-32 -8`, 4)),
      line(brow, 3),
    ),
  );
}

/** A face under parted hair. Buns and pins go behind it. */
export const ladyFace = (looks: Looks): string =>
  group(
    form('M-40 -8C-44 -58 46 -58 43 -8Q48 22 34 38H-30Q-46 22 -40 -8Z', looks.hair),
    form('M-31 -8C-31 -42 37 -42 37 -8C39 16 22 36 6 39C-14 36 -32 18 -31 -8Z', looks.skin, 2.6),
    at(5, 0, paintedEyes(looks)),
    blush(-16, 17) + blush(26, 16),
    line('M8 10l3 4l-4 2', 1.8),
    asMouth(7, 25, 9, MOODS[looks.mood].mouth()),
    form('M-38 6C-46 -58 48 -58 41 4Q36 -22 6 -32Q-28 -22 -38 6Z', looks.hair, 2.4),
    line('M-26 -26Q-18 -38 -4 -40', 3, WHITE, 0.35),
  );

export const gownBodice = ({ cloth, border, sash }: Robe): string =>
  form(
    'M-34 -204Q2 -218 38 -204Q42 -180 32 -150H-28Q-38 -180 -34 -204Z',
    cloth,
    3.4,
    flat('M-16 -214H24L4 -182Z', WHITE) + rule('M-18 -212L4 -180M26 -212L-12 -160', 8, border),
  ) + limb('M-24 -152Q2 -146 28 -152', 15, 15, sash);

export function gown(robe: Robe): string {
  const hem = 'M72 -6Q30 4 0 -3Q-50 6 -96 -4';
  const pleats = times(6, (i) => line(`M${-20 + i * 9} -90Q${-30 + i * 13} -40 ${-62 + i * 23} -6`, 2, INK, 0.55));
  return group(
    form(
      'M-28 -156H32C44 -110 46 -50 72 -6Q30 4 0 -3Q-50 6 -96 -4C-54 -40 -42 -110 -28 -156Z',
      robe.border,
      3.6,
      pleats + rule(hem, 14, robe.sash),
    ),
    form(
      'M-28 -156H32Q48 -110 58 -58Q22 -58 4 -104Q-16 -48 -68 -46Q-44 -100 -28 -156Z',
      robe.cloth,
      3.2,
      robe.pattern?.(),
    ),
    limb('M4 -146Q-6 -100 6 -46', 5, 9, robe.sash),
    gownBodice(robe),
    ball(4, -148, 7, BRIGHT, 2),
  );
}

const drape = (outline: string, cuff: string, { cloth, border, pattern }: Robe): string =>
  form(outline, cloth, 3.2, (pattern?.() ?? '') + rule(cuff, 21) + rule(cuff, 17, border));

/** Reaches out to the right. Drawn before the gown, which hides its shoulder. */
export const offeredSleeve = (robe: Robe): string =>
  hinge(
    'arm',
    [32, -196, 0.8],
    drape('M32 -206Q56 -184 84 -188Q94 -140 78 -100Q40 -120 30 -170Z', 'M84 -188Q94 -140 78 -100', robe),
  );

/** Bent across the waist. */
export const tuckedSleeve = (robe: Robe): string =>
  hinge(
    'off',
    [-32, -196, 0.5],
    drape(
      'M-32 -206C-54 -200 -68 -170 -70 -148Q-66 -110 -32 -92Q-16 -126 -18 -164L-36 -168Q-26 -186 -32 -206Z',
      'M-32 -92Q-16 -126 -18 -164',
      robe,
    ),
  );

export const hairpin = (x: number, y: number, turn: number, jewel: string): string =>
  at(x, y, limb('M0 0H34', 1.4, 1.4, BRIGHT) + ball(36, 0, 5.5, jewel, 1.8), 1, turn);

export const blossom = (x: number, y: number, r: number, colour: string): string =>
  at(
    x,
    y,
    times(5, (i) => at(0, 0, dot(0, -6, 5.6, mix(colour, INK, 0.55)) + dot(0, -6, 4.6, colour), 1, i * 72)) +
      dot(0, 0, 3, BRIGHT),
    r / 10,
  );

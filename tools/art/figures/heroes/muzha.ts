import { BRIGHT, GOLD, RED, SKIN, STEEL, WHITE, WOOD } from '../../brush/palette';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, flip, group, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { humanFace } from '../parts/face';
import { BLACK_HAIR, openEyes, partedHair, sternBrows } from '../parts/features';
import { arm, legs, tunic } from '../parts/small-body';
import { asMouth, onNeck } from '../rig';

const COAT = '#e0902e';
const TEAL = '#2c6a6c';

const head = (): string =>
  group(
    form('M-30 -20C-54 -6 -44 22 -52 36Q-30 38 -20 22Z', BLACK_HAIR, 2.4),
    ball(0, -48, 12, BLACK_HAIR),
    limb('M-10 -39H11', 3.4, 3.4, TEAL),
    humanFace(SKIN),
    partedHair(),
    limb('M-34 -12Q2 -28 37 -14', 3.6, 3.6, STEEL),
    form('M-2 -36Q7 -24 16 -36Q20 -18 7 -18Q-6 -18 -2 -36Z', BRIGHT, 1.6),
    openEyes(),
    sternBrows(4.4),
    asMouth(10, 23, 8.5, line('M1 23Q10 26 19 20', 3)),
  );

/** Gripped at (0, 0), with a crescent over the knuckles. */
const hookSword = (): string =>
  group(
    limb('M0 -8V-76C0 -98 22 -98 20 -76', 6, 3, STEEL),
    form('M-4 12L0 28L4 12Z', STEEL, 1.8),
    limb('M0 -11H14M14 11H0', 1, 1, GOLD),
    form('M24 -22C6 -14 6 14 24 22C16 10 16 -10 24 -22Z', BRIGHT, 1.8),
    limb('M0 -10V11', 5, 5, RED),
  );

const body = (): string =>
  group(
    legs(TEAL),
    tunic(COAT, WHITE, TEAL),
    times(7, (i) => ball(-17 + i * 6.4, -90 + Math.sin((i / 6) * Math.PI) * 17, 3.8, WOOD, 1.3)),
    arm([22, -88], [40, -70], [54, -82], COAT, SKIN, at(0, 0, hookSword(), 1, 6)),
    arm([-18, -88], [-36, -66], [-52, -70], COAT, SKIN, at(0, 0, flip(hookSword()), 1, -9)),
    at(3, -126, onNeck(head())),
  );

export default { head, body, scale: 0.84 } satisfies Figure;

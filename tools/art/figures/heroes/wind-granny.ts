import { JADE, RED, SKIN, WHITE, WOOD } from '../../brush/palette';
import { box, oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, flat, group } from '../../brush/svg';
import { character } from '../../interface/calligraphy';
import type { Figure } from '../figure';
import { humanFace, MOUTH } from '../parts/face';
import { cheeks, laughingEyes, partedHair } from '../parts/features';
import { type Gown, shoes, skirts } from '../parts/gown';
import { patch } from '../parts/patterns';
import { arm } from '../parts/small-body';
import { asMouth, hinge, onNeck } from '../rig';

const GREY = '#dcdad6';
const SACK = '#e4cf9a';
const GUST = '#6fb0b4';
const DRESS: Gown = { cloth: '#7a68a4', border: GREY, sash: JADE };

const head = (): string =>
  group(
    limb('M-44 -34L-2 -56', 2, 2, JADE),
    form(oval(-20, -42, 17, 15), GREY, 2.4, line('M-28 -40C-28 -54 -10 -50 -14 -40Q-20 -36 -21 -43', 1.8)),
    line('M-32 -6Q-46 -2 -54 -14', 3, '#9a9488'),
    humanFace(SKIN),
    partedHair(GREY),
    limb('M-33 -8Q-8 -16 7 -21Q22 -16 36 -10', 5, 5, '#4a3a6a'),
    ball(7, -20, 4.5, JADE, 1.6),
    laughingEyes(),
    line('M-20 3l-6 -2M-20 7l-6 2', 1.6),
    line('M-8 14Q-13 20 -9 27', 1.6, WOOD),
    asMouth(9, 23, 9, form('M-3 19Q10 23 22 17Q20 31 9 30Q1 29 -3 19Z', MOUTH, 1.6, flat(box(6, 18, 6, 7), WHITE))),
    ball(9, 10, 5, '#ee9c84', 1.6),
    cheeks(),
  );

const windBag = (): string =>
  group(
    form(
      'M44 -62C10 -56 0 -78 -22 -100C-44 -150 -92 -124 -84 -76C-76 -24 10 -26 46 -52Z',
      SACK,
      3,
      patch(-62, -106, DRESS.cloth),
    ),
    at(-58, -74, character('风', 32, RED)),
  );

const bagMouth = (): string =>
  group(
    form('M40 -62L56 -78Q66 -60 60 -42L42 -52Z', SACK, 2.4, flat(oval(61, -60, 5, 14), '#4a3228')),
    limb('M42 -64L44 -50', 3, 3, RED),
    line('M60 -66C92 -74 88 -110 70 -104C62 -100 68 -90 75 -95', 5, GUST),
    line('M62 -56C90 -56 90 -30 76 -32Q70 -36 76 -41', 4.4, GUST),
  );

const body = (): string =>
  group(
    windBag(),
    shoes('#4a3a6a'),
    at(0, 0, skirts(DRESS), 0.9),
    hinge('arm', [-10, -48, 0.4], limb('M-10 -48Q20 -46 42 -57', 24, 9, SACK), bagMouth()),
    arm([-16, -78], [-28, -50], [14, -54], DRESS.cloth, SKIN),
    arm([22, -78], [32, -74], [38, -67], DRESS.cloth, SKIN),
    at(8, -116, onNeck(head()), 1, 5),
  );

export default { head, body, scale: 0.85 } satisfies Figure;

import { at, BRIGHT, dot, flat, form, group, JADE, limb, line, oval, times, WHITE } from '../../brush';
import type { Figure } from '../../figures/figure';
import { fang } from '../../figures/parts/face';
import { coin } from '../../figures/parts/patterns';
import { collar, cubBody, MOUNT_SCALE, saddle } from '../parts/bodies';
import { brightEyes, frown, muzzle, prickEar } from '../parts/faces';
import { billow, curl } from '../parts/growth';
import { far } from '../parts/legs';
import { raisedWing } from '../parts/wings';

const FUR = '#f0c060';
const MANE = '#c8482c';
const PALE = '#fdeec8';
const PINION = '#38a090';

const head = (): string =>
  group(
    form(
      billow(0, 4, 40, 37, 9),
      MANE,
      3,
      times(9, (i) => at(0, 4, line('M-4 -30Q6 -38 0 -48', 3, BRIGHT), 1, i * 40 + 20)),
    ),
    at(-20, -18, prickEar(0, 0, -40, FUR), 0.7),
    at(30, -18, prickEar(0, 0, 40, FUR), 0.64),
    form(oval(6, 3, 32, 29), FUR, 3, flat(oval(12, 22, 22, 15), PALE)),
    form(
      'M0 -22C0 -40 -4 -50 -14 -58C10 -56 18 -40 16 -22Q8 -18 0 -22Z',
      WHITE,
      2.4,
      line('M0 -32l16 -3', 1.8, JADE) + line('M-3 -42l15 -4', 1.8, JADE),
    ),
    [3, 21].map((x) => fang(x, 19, 8)),
    brightEyes(PINION),
    frown(MANE),
    muzzle(MANE),
    dot(9, -14, 2.4, JADE),
  );

const body = (): string =>
  group(
    at(4, -88, raisedWing(far(PINION), far(PALE), MANE), 0.85, 6),
    limb('M-62 -56Q-88 -50 -90 -70', 8, 7, FUR),
    form(billow(-91, -76, 10, 11, 6), MANE, 2.4),
    at(-4, 0, cubBody({ fur: FUR, belly: PALE, sock: WHITE, markings: curl(-34, -44, MANE, 0.8) }), 1.24),
    at(-34, -76, raisedWing(PINION, PALE, MANE), 0.95, -24),
    saddle(JADE),
    collar(42, -56, 19),
    coin(48, -46, 10),
    at(46, -102, head(), 0.95),
  );

export const wingedLion: Figure = { head, body, scale: MOUNT_SCALE, portraitZoom: 0.9 };

import { cloud } from '../../../brush/motifs';
import { INK, RED, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, glare } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { mail } from '../../../figures/parts/patterns';
import { bodice, foldedSleeve, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { type Hide, serpent } from '../../../figures/parts/serpent';
import { along, hinge, onNeck } from '../../../figures/rig';

const HIDE: Hide = { back: '#eef0ea', belly: '#c4d4dc' };
const MIST = '#c4b8e0';
const HAT = '#2c2a3c';
const VIOLET = '#54427c';

const bambooSprig = (x: number, y: number, colour: string): string =>
  times(3, (i) => at(x, y, line('M0 0Q12 -2 28 2', 7, colour), 1, 30 + i * 42));

const ROBE: Robe = {
  cloth: '#dcdcec',
  border: VIOLET,
  sash: '#2f7d70',
  pattern: () =>
    bambooSprig(-76, -188, '#8c8cb4') + bambooSprig(-84, -128, '#8c8cb4') + bambooSprig(40, -160, '#8c8cb4'),
};

const head = (): string =>
  group(
    limb('M-26 -34C-60 -44 -54 -6 -84 -14', 7, 3, HAT),
    limb('M-26 -30C-48 -20 -42 16 -68 18', 7, 3, HAT),
    line('M34 22Q54 34 66 28L78 20', 5, '#d8302c'),
    line('M64 29L78 35', 4, '#d8302c'),
    form(
      'M-38 0C-42 -42 18 -44 34 -18Q58 -8 56 8Q50 32 10 38C-20 40 -36 26 -38 0Z',
      HIDE.back,
      3.4,
      flat('M-20 14Q20 34 58 10V44H-20Z', HIDE.belly) +
        mail(-46, -2, 2, 3, '#a8b0bc') +
        flat(oval(-12, -8, 19, 10) + oval(28, -8, 14, 9), '#c05a8a', 0.5),
    ),
    at(8, -2, glare('#ffd0c0', '#d02030', VIOLET), 0.92),
    fang(20, 23, 17),
    fang(41, 19, 14),
    line('M-18 10Q-6 28 24 24Q44 21 55 12', 3.8),
    dot(41, 5, 1.8),
    dot(50, 2, 1.6),
    form('M-30 -40C-40 -84 16 -86 12 -44Z', HAT, 3),
    form('M-38 -18C-42 -62 28 -62 32 -24Q-4 -34 -38 -18Z', HAT, 3, rule('M-38 -24Q-4 -40 32 -30', 3, '#a898d0')),
    ball(6, -40, 6, '#7fc0a0', 2),
  );

const fan = (): string =>
  group(
    form(
      'M-14 -14L-56 -50A76 76 0 0 1 56 -50L14 -14Q0 -24 -14 -14Z',
      WHITE,
      3,
      group(
        times(9, (i) => at(0, 0, rule('M0 0V-80', 1.2, '#b0a488'), 1, i * 11 - 44)),
        dot(22, -52, 9, RED),
        bambooSprig(-22, -62, INK),
        rule('M-56 -50A76 76 0 0 1 56 -50', 9, VIOLET),
      ),
    ),
    times(5, (i) => at(0, 0, rule('M0 6V-20', 2.6, WOOD), 1, i * 23 - 46)),
  );

const body = (): string =>
  group(
    at(-66, -218, cloud(MIST, VIOLET), 0.72),
    serpent('M-40 -30C-104 -24 -130 -66 -120 -106Q-110 -136 -124 -166', [44, 34, 20, 2], HIDE),
    serpent('M106 -44C76 -12 -70 -12 -100 -44', [44, 44, 44], HIDE),
    serpent('M88 -84C62 -46 -56 -46 -82 -84', [44, 46, 44], HIDE),
    at(
      0,
      0,
      group(
        raisedSleeve(ROBE),
        form(
          'M-58 -122H60L70 -88Q30 -72 0 -84Q-40 -70 -72 -86Z',
          ROBE.cloth,
          3.6,
          rule('M70 -88Q30 -72 0 -84Q-40 -70 -72 -86', 16, VIOLET),
        ),
        bodice(ROBE),
        serpent('M2 -260Q-8 -220 8 -190', [40, 38, 30], HIDE),
        foldedSleeve(ROBE),
        along('off', fist(-10, -142, HIDE.back, 14)),
      ),
      0.94,
    ),
    hinge('prop', [100, -144], at(100, -148, fan(), 0.86, 8), fist(100, -144, HIDE.back, 13)),
    at(0, -250, onNeck(head()), 1.18, -3),
    at(72, -17, flip(cloud(MIST, VIOLET)), 0.62),
  );

export const whiteScholar: Figure = { head, body, scale: 1, portraitZoom: 0.96 };

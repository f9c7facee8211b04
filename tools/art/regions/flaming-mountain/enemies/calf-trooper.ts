import { at, ball, dot, flat, flip, form, GOLD, group, limb, line, oval, RED, rule, WHITE, WOOD } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, mirrored } from '../../../figures/parts/face';
import { mail } from '../../../figures/parts/patterns';
import { arm, legs, tunic } from '../../../figures/parts/small-body';
import { tassel } from '../../../figures/parts/weapons';
import { character } from '../../../interface/calligraphy';

const COAT = '#c88448';
const MUZZLE = '#f0c4b0';
const IRON = '#566074';

const head = (): string =>
  group(
    mirrored(form('M-28 -8Q-48 -14 -58 4Q-40 14 -28 6Z', COAT, 2.6, flat(oval(-42, 2, 9, 3.6), '#e09a8c'))),
    form(oval(0, 0, 34, 33), COAT, 3, flat(oval(-14, -4, 16, 17), WHITE)),
    eye(-11, -2, 8.5),
    eye(18, -2, 7.5),
    form(oval(7, 23, 26, 15), MUZZLE, 2.6, dot(-3, 18, 2.6) + dot(18, 18, 2.6) + line('M-4 28Q8 34 21 26', 2.6)),
    mirrored(form('M-16 -38Q-32 -40 -36 -58Q-46 -32 -26 -24Z', WHITE, 2.4)),
    at(0, -34, tassel(), 0.8, 170),
    form('M-35 -12C-36 -52 36 -52 35 -16Z', IRON, 3),
    limb('M-37 -12L37 -17', 4, 4, GOLD),
  );

const hoof = (x: number, y: number): string =>
  at(x, y, form('M-9 -15H10L15 0H-11Z', '#3a3236', 2.4, rule('M5 -8V0', 1.8, '#8c8080')));

const woodenSword = (): string =>
  form('M-6 -12V-62L1 -76L8 -62V-12Z', '#dcb878', 2.4, rule('M1 -16V-58', 1.2, WOOD)) + limb('M-11 -12H13', 4, 4, WOOD);

const body = (): string =>
  group(
    limb('M-26 -44Q-56 -40 -56 -66', 4, 3, COAT),
    at(-56, -64, tassel('#5a3a28'), 0.7, 180),
    legs(COAT, hoof),
    arm([22, -88], [46, -76], [56, -94], COAT, COAT, at(0, 0, woodenSword(), 1, 14)),
    tunic(IRON, RED, RED, mail(-34, -84, 5, 5, GOLD)),
    ball(-22, -66, 26, '#c8a256', 3) +
      rule(oval(-22, -66, 20), 1.4, WOOD) +
      at(-22, -66, flip(character('牛', 28, RED))),
    at(3, -128, head()),
  );

export const calfTrooper: Figure = { head, body, scale: 0.98, portraitZoom: 0.92 };

import { at, BRIGHT, dot, flat, form, group, INK, limb, line, oval, RED, rule, times, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { glare, humanFace, mirrored } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { staggered, yinYang } from '../../../figures/parts/patterns';
import { longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { segments } from '../../../figures/parts/sting';
import { hinge, onNeck } from '../../../figures/rig';

const SHELL = '#a8402c';
const FACE = '#b8a890';
const ROBE: Robe = {
  cloth: '#2c2c38',
  border: '#e0b040',
  sash: '#e0b040',
  pattern: () => yinYang(-46, -62, 15) + yinYang(50, -62, 15),
};

const ribEye = (x: number, y: number): string =>
  at(x, y, form('M-12 0Q0 -13 12 0Q0 12 -12 0Z', '#fff0a0', 1.6, dot(1, 0, 4.6, RED) + dot(1, 0, 2.2)));

const head = (): string =>
  group(
    mirrored(limb('M-12 -36Q-26 -76 -62 -62', 4, 1, SHELL)),
    humanFace(FACE),
    form('M-34 -10C-40 -52 42 -52 38 -10Q30 -30 2 -30T-34 -10Z', INK, 2),
    form('M-12 -38L-16 -60L2 -54L20 -60L16 -38Z', BRIGHT, 2.4, dot(2, -46, 4, RED)),
    at(5, 0, glare('#fff0a0', RED), 0.74),
    at(5, -20, ribEye(0, 0), 0.8),
    form('M-2 32H14Q14 54 4 64Q-4 50 -2 32Z', INK, 2),
    form('M-8 20Q6 24 22 18Q16 30 6 30Q-4 30 -8 20Z', WHITE, 2, rule('M1 21V30M12 21V30', 1.2)),
    at(6, 0, mirrored(form('M-6 12Q-36 10 -30 34Q-26 42 -14 44Q-26 30 -6 18Z', SHELL, 2))),
  );

const dateTea = (): string =>
  line('M0 -40c-14 -14 14 -22 -2 -44', 7, '#8ac04a') +
  [-8, 8].map((x) => form(oval(x, -32, 7, 9), RED, 1.8)).join('') +
  form('M-22 -30H22Q20 -8 8 -6H-8Q-20 -8 -22 -30Z', '#cfe4dc', 2.4) +
  limb('M-22 -4H22', 3, 3, '#4a2420');

const TAIL = [
  [-70, -26],
  [-94, -40],
  [-110, -62],
  [-116, -88],
  [-114, -114],
] as const;

const body = (): string =>
  group(
    times(13, (i) => at(2, -170, flat(`M0 0L-11 ${i % 2 ? -124 : -140}H11Z`, '#f8d050', 0.75), 1, i * 17 - 102)),
    TAIL.map(([x, y], i) => at(x, y, limb('M-26 -6L0 0L26 -6', 3, 3, BRIGHT), 1, 110 + i * 18)),
    segments(TAIL, 19, 13, SHELL),
    raisedSleeve(ROBE),
    longRobe(ROBE),
    hinge(
      'off',
      [-54, -196],
      limb('M-54 -196Q-104 -186 -102 -230', 36, 32, ROBE.cloth),
      limb('M-114 -234H-90', 8, 8, ROBE.border),
      at(-102, -252, fist(0, 0, FACE, 15), 1, -90),
    ),
    form(
      'M-44 -208Q2 -218 48 -208Q58 -160 46 -124H-42Q-54 -160 -44 -208Z',
      '#c8683c',
      3,
      staggered(-44, -196, 4, 5, [27, 16], ribEye(0, 0)),
    ),
    hinge('prop', [108, -168], at(112, -182, dateTea()), fist(108, -168, FACE, 15)),
    at(2, -250, onNeck(head()), 1.22),
  );

export const hundredEyedTaoist: Figure = { head, body, scale: 1 };

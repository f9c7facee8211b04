import { RED, WHITE, WOOD } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, MOUTH } from '../../../figures/parts/face';
import { arm, tunic } from '../../../figures/parts/small-body';
import { cage } from '../parts/cage';

const BILL = '#f0922e';
const UNIFORM = '#34405a';

const head = (): string =>
  group(
    form('M-26 0C-28 -34 26 -34 28 -2Q26 18 10 24Q6 40 12 52H-18Q-24 36 -20 18Q-26 10 -26 0Z', WHITE, 2.8),
    form('M16 10L52 24Q30 32 12 20Z', BILL, 2.2, flat('M14 10L46 21L16 17Z', MOUTH)),
    form('M14 12Q14 -12 26 -10Q32 -8 32 -2L58 4Q60 12 48 12Z', BILL, 2.2, dot(36, 4, 1.5)),
    eye(1, -3, 7.4),
    line('M-12 -16Q0 -14 12 -6', 5.4),
    line('M-14 -40Q-30 -64 -46 -50', 8, RED),
    form('M-24 -18L-16 -48Q2 -54 16 -48L22 -22Z', UNIFORM, 2.6),
    limb('M-27 -18L25 -23', 4, 4, RED),
  );

const body = (): string =>
  group(
    form('M-24 -66L-62 -76L-52 -62L-64 -56L-50 -48L-56 -38L-26 -36Z', WHITE, 2.4),
    [-14, 14].map(
      (x) =>
        limb(`M${x} -34V-6`, 5, 5, BILL) +
        form(`M${x - 6} 0L${x - 2} -10L${x + 24} -6L${x + 18} -3L${x + 22} 0Z`, BILL, 2),
    ),
    at(0, 4, tunic(UNIFORM, RED, RED)),
    limb('M-12 -58L76 -96', 3, 3, WOOD),
    at(68, -92, cage('#d8607a'), 0.95),
    arm([20, -84], [32, -66], [38, -79], UNIFORM, WHITE),
    arm([-18, -84], [-38, -58], [-8, -60], UNIFORM, WHITE),
    at(2, -140, head()),
  );

export const gooseBailiff: Figure = { head, body, scale: 0.98, portraitZoom: 1.05 };

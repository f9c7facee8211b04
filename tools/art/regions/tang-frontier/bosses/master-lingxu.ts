import { filter } from '../../../brush/filters';
import { cloud } from '../../../brush/motifs';
import { BRIGHT, JADE, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, glare, mirrored, MOUTH } from '../../../figures/parts/face';
import { bushyTail, shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { yinYang } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';

const FUR = '#7c8490';
const PALE = '#e8e8e0';

const trigram = (x: number, y: number): string =>
  rule(`M${x - 9} ${y - 6}h18M${x - 9} ${y}h6m6 0h6M${x - 9} ${y + 6}h18`, 2.8, BRIGHT);

const ROBE: Robe = {
  cloth: '#34366a',
  border: '#d9a040',
  sash: PALE,
  pattern: () => yinYang(-26, -54, 17) + trigram(-58, -108) + trigram(44, -42) + trigram(-74, -176),
};

const head = (): string =>
  group(
    mirrored(
      form(
        'M-42 -14Q-56 -48 -44 -76Q-20 -58 -14 -34Z',
        FUR,
        3.4,
        flat('M-38 -26Q-45 -46 -41 -60Q-28 -48 -25 -34Z', '#4a3c48'),
      ),
    ),
    form(shag(0, 10, 46, 30, 13, 15), PALE, 3),
    form(
      'M-42 -10C-42 -54 42 -54 42 -10L52 8L34 10Q20 30 0 30Q-20 30 -34 10L-52 8Z',
      FUR,
      3.4,
      flat('M4 -36Q12 -26 4 -20Q-4 -26 4 -36Z', RED),
    ),
    at(4, -4, glare('#d8f080', JADE)),
    at(4, -4, mirrored(form('M-4 -6Q-20 -28 -52 -24Q-42 -20 -40 -17Q-20 -16 -4 -6Z', PALE, 1.8))),
    form('M6 38Q4 66 22 88Q20 72 30 62Q38 50 36 36Z', PALE, 2.6, line('M18 48Q16 60 20 70', 1.6)),
    form('M-16 18Q0 50 28 46Q46 42 48 24Z', MOUTH, 2.8),
    times(5, (i) => fang(-2 + i * 10, 26 + Math.min(i, 2) * 2.4, i % 4 ? 8 : 14)),
    form(
      'M0 -4Q10 -10 20 -2Q40 2 54 10Q58 30 36 32Q4 34 -18 16Q-4 12 0 -4Z',
      '#c4c8c8',
      2.8,
      line('M12 2l-3 8', 1.8) + line('M21 4l-3 8', 1.8),
    ),
    form(oval(50, 12, 10, 8), '#2f2a2c', 2, dot(52, 9, 2.2, WHITE)),
    limb('M-22 -68L24 -73', 3, 2, '#7fc0a0'),
    form(oval(0, -66, 11, 16), PALE, 2.6, line('M-3 -78Q-6 -68 -2 -58', 1.4)),
    form('M-16 -38L-21 -56L-8 -50L0 -62L8 -50L21 -56L16 -38Q0 -42 -16 -38Z', BRIGHT, 2.4, dot(0, -47, 3.4, RED)),
  );

const whisk = (): string =>
  group(
    limb('M14 22L-52 -70', 6, 6, '#8f2a24'),
    form(
      'M-50 -72C-70 -112 -118 -88 -116 -36Q-114 0 -126 26Q-108 18 -104 2Q-102 18 -106 36Q-84 10 -88 -30C-90 -62 -72 -78 -56 -64Z',
      WHITE,
      2.8,
      line('M-64 -80C-100 -84 -106 -40 -106 -10', 1.8, '#9a9488') + line('M-76 -74Q-100 -56 -96 -4', 1.6, '#9a9488'),
    ),
    ball(-52, -69, 8, BRIGHT),
  );

const pillDish = (): string =>
  group(
    filter('soft', dot(0, -24, 32, '#fbe070', 0.6)),
    at(2, -62, cloud('#d8c8ec', '#6a548c'), 0.42),
    at(-2, -94, flip(cloud('#d8c8ec', '#6a548c')), 0.28),
    ball(-12, -18, 12, '#e0402c'),
    ball(13, -18, 12, BRIGHT),
    form('M-34 -10H34Q26 6 0 6Q-26 6 -34 -10Z', '#7fc0b0', 2.8),
    sparkle(20, -28, 10),
    sparkle(-10, -23, 5),
  );

const body = (): string =>
  group(
    at(-60, -26, bushyTail(FUR, PALE), 1.35, -8),
    raisedSleeve(ROBE),
    longRobe(ROBE),
    hinge('prop', [112, -166], fist(112, -166, FUR, 16), at(112, -184, pillDish())),
    foldedSleeve(ROBE),
    along('off', at(-12, -146, whisk()), fist(-12, -144, FUR, 16)),
    at(6, -246, onNeck(head()), 1.14, 2),
  );

export const masterLingxu: Figure = { head, body, scale: 0.99, portraitZoom: 0.84 };

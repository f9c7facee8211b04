import { BRIGHT, RED, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { form, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { lotusThrone, nimbus, streamer } from '../parts/divinity';
import { humanFace } from '../parts/face';
import { archedBrows, cheeks, FAIR, lips, loweredEyes, partedHair } from '../parts/features';
import { claspingSleeve, type Gown, offeringSleeve, skirts } from '../parts/gown';
import { onNeck } from '../rig';

const CELADON = '#9fd0c4';
const ROBES: Gown = { cloth: WHITE, border: CELADON, sash: BRIGHT };

const head = (): string =>
  group(
    form(
      'M2 -58C-24 -58 -22 -42 -36 -28C-50 -4 -42 30 -54 54Q0 44 46 50C40 20 50 -10 38 -30C26 -42 28 -58 2 -58Z',
      WHITE,
      2.6,
      line('M-38 0Q-38 28 -44 46', 2.4, CELADON),
    ),
    humanFace(FAIR),
    partedHair(),
    form(
      'M-20 -28Q-20 -42 -8 -40Q-6 -50 4 -54Q14 -50 15 -40Q26 -42 26 -28Q4 -35 -20 -28Z',
      BRIGHT,
      1.8,
      flat(oval(4, -41, 3.6, 5.4), RED),
    ),
    loweredEyes(),
    archedBrows(),
    dot(7, -11, 2.6, RED),
    lips(),
    cheeks(),
  );

const willow = (d: string, x: number, y: number): string =>
  line(d, 2.6, '#2c5a34') +
  times(5, (i) => at(x + i * 0.6, y + i * 7, line('M0 0Q4 4 4 12', 5, '#5f9e4e'), 1, i % 2 ? 50 : -16));

const vase = (): string =>
  group(
    willow('M0 -40C0 -80 22 -80 23 -32', 20, -66),
    willow('M0 -40C-2 -100 14 -100 13 -70', 9, -94),
    form(
      'M-6 -44H6Q1 -34 8 -27C18 -16 10 -4 6 -4H-6C-10 -4 -18 -16 -8 -27Q-1 -34 -6 -44Z',
      '#e4f4ee',
      2.2,
      rule('M-14 -19H14', 3, CELADON),
    ),
  );

const body = (): string =>
  group(
    nimbus(0, -130, 60, '#fbe9a8'),
    streamer('M-16 -86C-72 -84 -46 -48 -80 -36', CELADON),
    at(0, -10, skirts(ROBES) + offeringSleeve(ROBES, FAIR, at(4, 0, vase())) + claspingSleeve(ROBES, FAIR), 0.92),
    lotusThrone('#f4a0ac'),
    at(0, -128, onNeck(head()), 0.96),
  );

export default { head, body, scale: 0.85, serene: true } satisfies Figure;

import { BRIGHT, GOLD, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, flat, group, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { eye } from '../parts/face';
import { shag } from '../parts/fur';
import { claspingSleeve, type Gown, offeringSleeve, skirts } from '../parts/gown';
import { onNeck } from '../rig';

const COMB = '#dc3c2c';
const HACKLE = '#f0a83c';
const COURT: Gown = { cloth: '#c8482a', border: BRIGHT, sash: '#1f5a58' };

const head = (): string =>
  group(
    form('M-22 -22C-46 -34 -30 -54 -18 -42C-24 -66 2 -68 2 -48C8 -68 32 -60 20 -42C40 -48 40 -24 22 -20Z', COMB, 2.6),
    form(shag(-2, 16, 31, 20, 11, 11), HACKLE, 2.4),
    form('M-29 2C-32 -42 34 -42 33 0C34 34 -28 36 -29 2Z', WHITE, 3, flat(oval(10, 0, 25, 14), '#f0907c')),
    form('M14 18C2 42 20 48 22 34C30 46 40 32 28 18Z', COMB, 2),
    form('M12 12L46 22Q26 28 12 20Z', GOLD, 2),
    form('M10 10Q16 -2 28 1Q44 2 52 10L12 15Z', BRIGHT, 2.2),
    eye(-3, -5, 8, GOLD),
    eye(25, -9, 5.6, GOLD),
    line('M-16 -19Q-4 -18 8 -11', 4.6),
  );

const PLUMES = [
  ['M-24 -46C-30 -140 -76 -150 -82 -104', '#1f5a58'],
  ['M-24 -42C-46 -112 -86 -108 -82 -62', '#2f8a78'],
  ['M-24 -36C-54 -80 -82 -66 -72 -26', '#35508a'],
] as const;

const sunSceptre = (): string =>
  group(
    limb('M0 20L8 -44', 3.4, 3.4, GOLD),
    times(10, (i) => at(10, -58, form('M-4 -12L0 -23L4 -12Z', BRIGHT, 1.3), 1, i * 36)),
    ball(10, -58, 13, '#f0682e'),
  );

const body = (): string =>
  group(
    PLUMES.map(([d, colour]) => line(d, 22) + line(d, 17, colour) + line(d, 2, BRIGHT)),
    [-12, 16].map((x) => limb(`M${x} -24V-4`, 4, 4, BRIGHT) + limb(`M${x - 8} -3Q${x} -7 ${x + 15} -3`, 3, 2, BRIGHT)),
    at(0, -18, skirts(COURT) + offeringSleeve(COURT, WHITE, sunSceptre()) + claspingSleeve(COURT, WHITE), 0.9),
    at(0, -128, onNeck(head()), 0.98, -5),
  );

export default { head, body, scale: 0.86 } satisfies Figure;

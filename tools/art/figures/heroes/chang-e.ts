import { cloud } from '../../brush/motifs';
import { GOLD, JADE, RED, WHITE, WOOD } from '../../brush/palette';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { streamer } from '../parts/divinity';
import { hoodedEye, humanFace } from '../parts/face';
import { archedBrows, BLACK_HAIR, cheeks, FAIR, lips, partedHair } from '../parts/features';
import { claspingSleeve, type Gown, offeringSleeve, skirts } from '../parts/gown';
import { sparkle } from '../parts/props';
import { onNeck } from '../rig';

const MOON = '#fbe9a0';
const SILK = '#f0a8bc';
const DRESS: Gown = { cloth: '#c4c4ee', border: WHITE, sash: '#5a5aa4' };

const hairLoop = (x: number, turn: number): string =>
  at(x, -32, limb('M-3 0C-22 -36 22 -36 3 0', 5.5, 5.5, BLACK_HAIR), 1, turn);

const head = (): string =>
  group(
    form('M-28 -14C-50 10 -36 40 -50 60Q-20 58 -16 26Z', BLACK_HAIR, 2.4),
    hairLoop(-6, -24),
    hairLoop(12, 24),
    humanFace(FAIR),
    partedHair(),
    form('M-8 -44Q3 -32 14 -44Q16 -26 3 -26Q-10 -26 -8 -44Z', MOON, 1.6),
    rule('M-32 -20L-42 -24V-4', 1.6, GOLD) + ball(-42, -2, 3.4, WHITE, 1.2),
    hoodedEye(-7, 5, 7, '#e4bcd4'),
    hoodedEye(22, 5, 6.2, '#e4bcd4'),
    archedBrows(),
    sparkle(7, -13, 4.4, RED),
    lips(),
    cheeks(),
  );

const crescent = (): string =>
  form(
    'M-18 -186C-112 -170 -104 -14 4 -8Q54 -6 80 -50C20 -10 -56 -40 -56 -108Q-54 -160 -18 -186Z',
    MOON,
    2.6,
    dot(-70, -96, 6, GOLD, 0.3) + dot(-58, -56, 4, GOLD, 0.3) + dot(-64, -130, 3.4, GOLD, 0.3),
  );

const osmanthus = (): string =>
  line('M-2 8Q10 -16 8 -44', 4, WOOD) +
  times(
    4,
    (i) =>
      at(6, -14 - i * 9, form('M0 0Q8 -9 18 -4Q10 4 0 0Z', JADE, 1.3), 1, i % 2 ? -130 : -20) +
      dot(8 + (i % 2) * 5, -20 - i * 9, 3.4, '#f0a030'),
  );

const body = (): string =>
  group(
    crescent(),
    streamer('M20 -70C70 -40 40 -14 84 -20', SILK),
    at(0, -10, skirts(DRESS) + offeringSleeve(DRESS, FAIR, osmanthus()) + claspingSleeve(DRESS, FAIR), 0.92),
    streamer('M-20 -90C-50 -60 -30 -30 -78 -24', SILK),
    at(8, -9, cloud(), 0.5),
    at(4, -128, onNeck(head()), 0.96),
  );

export default { head, body, scale: 0.84, serene: true } satisfies Figure;

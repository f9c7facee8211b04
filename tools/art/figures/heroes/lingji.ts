import { BRIGHT, GOLD, RED, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, group, rule } from '../../brush/svg';
import type { Figure } from '../figure';
import { nimbus, streamer } from '../parts/divinity';
import { humanFace, mirrored } from '../parts/face';
import { archedBrows, loweredEyes, partedHair } from '../parts/features';
import { claspingSleeve, type Gown, offeringSleeve, skirts } from '../parts/gown';
import { paw } from '../parts/limbs';
import { serpent } from '../parts/serpent';
import { asMouth, onNeck } from '../rig';

const BRONZE = '#eec48c';
const CURLS = '#34487c';
const ROBES: Gown = { cloth: '#3f8a6a', border: BRIGHT, sash: RED };

const head = (): string =>
  group(
    form(oval(2, -44, 14, 15), CURLS, 2.4),
    humanFace(BRONZE),
    form(oval(-33, 14, 6, 17), BRONZE, 2.2),
    rule(oval(-34, 35, 6), 3.4, GOLD),
    partedHair(CURLS),
    [-20, 26, 3].map((x, i) =>
      at(x, -22 - (i >> 1) * 5, form('M-9 0Q-13 -12 0 -24Q13 -12 9 0Z', BRIGHT, 1.8, dot(0, -9, 3.6, RED)), 1, x - 3),
    ),
    limb('M-32 -15Q3 -30 36 -16', 3.4, 3.4, BRIGHT),
    loweredEyes(),
    archedBrows(),
    dot(7, -10, 2.6, RED),
    at(8, 0, mirrored(line('M-2 17Q-12 22 -18 14', 2.8, CURLS))),
    asMouth(8, 24, 7, line('M2 24Q8 28 15 24', 2.8, RED)),
    line('M8 30q5 6 -1 10', 3.4, CURLS),
  );

const dragonStaff = (): string =>
  group(
    limb('M0 74V-70', 4, 4, RED),
    serpent('M2 -86C-22 -72 20 -60 6 -44S-14 -28 4 -14', [11, 11, 8, 3], { back: BRIGHT, belly: WHITE }),
    limb('M0 -96L-10 -108', 3, 1, WHITE),
    form('M-4 -96L-16 -94L-9 -88L-14 -80L0 -80Z', RED, 1.6),
    form('M-5 -90Q-2 -104 10 -98L26 -97Q30 -90 22 -89L12 -87L23 -81Q2 -74 -5 -90Z', BRIGHT, 2),
    dot(7, -93, 3, WHITE) + dot(8, -93, 1.8),
    line('M24 -97q6 -6 0 -13', 1.8, RED),
  );

const body = (): string =>
  group(
    nimbus(-4, -128, 56, '#bfe4cc'),
    streamer('M-16 -92C-70 -84 -40 -44 -76 -26', BRIGHT),
    [-14, 14].map((x) => paw(x, 0, BRONZE, 0.7)),
    skirts(ROBES),
    offeringSleeve(ROBES, BRONZE, dragonStaff()),
    // The pill that stills the wind.
    claspingSleeve(ROBES, BRONZE, ball(6, -10, 7, '#e8583c', 1.8)),
    at(-2, -124, onNeck(head())),
  );

export default { head, body, scale: 0.86, serene: true } satisfies Figure;

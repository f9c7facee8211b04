import { BRIGHT, INK, JADE, RED, WHITE, WOOD } from '../../brush/palette';
import { box } from '../../brush/shapes';
import { form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { humanFace, mirrored, TONGUE } from '../parts/face';
import { BLACK_HAIR, longBeard, openEyes, sternBrows } from '../parts/features';
import { mail } from '../parts/patterns';
import { arm, legs, tunic } from '../parts/small-body';
import { asMouth, onNeck } from '../rig';

const TAN = '#ecbc94';
const PLATE = '#d8a63a';

const head = (): string =>
  group(
    form('M2 -52C-4 -70 -30 -70 -42 -52Q-22 -60 -8 -46Z', RED, 2.2),
    form('M-30 -20L-46 26L-22 28Z', RED, 2.4),
    humanFace(TAN),
    form(
      'M-36 -4C-42 -60 46 -60 40 -6Q24 -22 7 -13Q-16 -22 -36 -4Z',
      PLATE,
      2.8,
      rule('M-36 -6Q-16 -24 7 -15Q24 -24 40 -8', 6, BRIGHT),
    ),
    at(3, 0, mirrored(form('M-30 -8Q-50 -16 -50 -42L-42 -33L-39 -42Q-28 -28 -30 -8Z', WHITE, 1.8))),
    form('M7 -54L16 -32L7 -20L-2 -32Z', BRIGHT, 1.8, dot(7, -33, 4, RED)),
    openEyes(),
    sternBrows(6),
    longBeard(BLACK_HAIR, 26),
    asMouth(8, 27, 6, line('M3 25Q8 22 14 25', 2.6, TONGUE)),
  );

const littlePagoda = (): string =>
  group(
    dot(2, -40, 26, '#fbe9a8', 0.6),
    times(4, (i) =>
      at(
        2,
        -6 - i * 17,
        form(box(-11, -13, 22, 13), RED, 1.8, flat(box(-3, -9, 6, 9), INK)) +
          form('M-22 -16Q-12 -14 -8 -21H8Q12 -14 22 -16Q20 -10 12 -10H-12Q-20 -10 -22 -16Z', BRIGHT, 1.8),
        1 - i * 0.12,
      ),
    ),
    limb('M2 -72V-84', 3, 0.5, BRIGHT),
  );

const body = (): string =>
  group(
    form('M-16 -100C-50 -90 -52 -50 -68 -16L-48 -22L-38 -10L20 -30Z', RED, 2.8, line('M-38 -70L-48 -28', 2)),
    legs(JADE),
    tunic(PLATE, RED, JADE, mail(-42, -92, 5, 6, WOOD)),
    arm([22, -88], [46, -66], [62, -82], JADE, TAN, littlePagoda()),
    arm([-18, -88], [-54, -68], [-26, -58], JADE, TAN),
    form('M-40 -82C-42 -104 -12 -106 -10 -90Z', BRIGHT, 2.2),
    at(2, -124, onNeck(head())),
  );

export default { head, body, scale: 0.84 } satisfies Figure;

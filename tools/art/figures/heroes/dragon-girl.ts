import { BRIGHT, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { humanFace, mirrored } from '../parts/face';
import { cheeks, FAIR, grin, openEyes } from '../parts/features';
import { claspingSleeve, type Gown, offeringSleeve, shoes, skirts } from '../parts/gown';
import { mail } from '../parts/patterns';
import { sparkle } from '../parts/props';
import { serpent } from '../parts/serpent';
import { onNeck } from '../rig';

const SEA_HAIR = '#27566e';
const CORAL = '#f08a70';
const DRESS: Gown = { cloth: '#6cc4c4', border: WHITE, sash: CORAL };

const antler = (): string => limb('M-24 -46L-36 -48', 4, 2, CORAL) + limb('M-16 -30Q-28 -44 -22 -60', 6, 3, CORAL);

const head = (): string =>
  group(
    at(3, 0, mirrored(antler() + form(oval(-34, 22, 10, 16), SEA_HAIR, 2.2))),
    humanFace(FAIR),
    form(
      'M-35 8C-46 -54 50 -54 39 6L32 -12Q20 -10 16 -18Q8 -9 -2 -17Q-12 -8 -24 -12Z',
      SEA_HAIR,
      2.4,
      line('M-16 -28Q2 -36 22 -28', 2.6, '#8ac4d4'),
    ),
    form('M-30 6L-52 -10L-47 2L-55 8L-45 11L-47 20Z', DRESS.cloth, 1.8, rule('M-30 7L-47 2M-30 8L-45 11', 1)),
    times(3, (i) => ball(-5 + i * 9, -37 - (i % 2) * 3, 4, WHITE, 1.3)),
    openEyes('#1f8a96'),
    grin(),
    cheeks(),
  );

const pearl = (): string =>
  dot(4, -22, 24, '#d4f4f4', 0.7) +
  ball(4, -22, 15, WHITE) +
  sparkle(8, -26, 8, BRIGHT) +
  sparkle(16, -52, 7, DRESS.cloth);

const body = (): string =>
  group(
    form('M-64 -62C-86 -70 -78 -92 -70 -102Q-68 -90 -60 -88L-56 -96C-46 -80 -52 -66 -64 -62Z', CORAL, 2.2),
    serpent('M-20 -30C-50 -8 -76 -26 -63 -70', [22, 18, 13, 7], { back: DRESS.cloth, belly: WHITE }),
    shoes(CORAL),
    skirts(DRESS, mail(-48, -44, 6, 3, SEA_HAIR)),
    offeringSleeve(DRESS, FAIR, pearl()),
    claspingSleeve(DRESS, FAIR),
    at(0, -124, onNeck(head())),
  );

export default { head, body, scale: 0.85, serene: true } satisfies Figure;

import { flame } from '../../../brush/motifs';
import { BRIGHT, GOLD, INK, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { trigramWeave } from '../../../figures/parts/dress';
import { hoodedEye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { yinYang } from '../../../figures/parts/patterns';
import { grin } from '../../../figures/parts/people';
import { bodice, type Robe } from '../../../figures/parts/robed-body';
import { type Hide, serpent } from '../../../figures/parts/serpent';
import { hinge, onNeck } from '../../../figures/rig';

const WOOL = '#c8c8cc';
const HORN = '#8c7458';
const BRONZE = '#4a4448';
const ROBE: Robe = { cloth: '#4c4494', border: '#e8dcb4', sash: BRIGHT, pattern: () => trigramWeave('#b0a8e8') };
const COLD_DRAGON: Hide = { back: '#78bcd8', belly: WHITE, crest: WHITE };

const barredEye = (x: number): string =>
  ball(x, -5, 9, '#f0cc50', 1.8) + flat(box(x - 5, -6, 12, 4.4), INK) + line(`M${x - 12} -11H${x + 12}`, 5);

const head = (): string =>
  group(
    at(
      3,
      0,
      mirrored(
        limb('M-16 -28C-36 -64 -72 -36 -58 -8Q-48 4 -40 -8', 18, 5, HORN) +
          rule('M-26 -48l-2 16M-46 -48l6 15M-64 -30l12 5', 1.6),
      ),
    ),
    form('M-6 36Q-8 62 8 80Q10 62 22 36Z', WHITE, 2.2),
    form(
      'M-30 -12C-30 -44 36 -44 36 -12Q36 10 28 28Q24 46 7 46Q-12 46 -16 28Q-30 10 -30 -12Z',
      WOOL,
      3,
      flat(oval(7, 34, 20, 16), WHITE),
    ),
    [-11, 21].map(barredEye),
    line('M0 19L8 26L16 19', 3),
    at(8, 32, grin(), 0.5, -5),
    form('M-20 -28L-18 -44H24L26 -28Q3 -34 -20 -28Z', WHITE, 2.2, rule('M-10 -44v14M16 -44v14', 3, '#78bcd8')),
  );

const bathBrush = (): string =>
  limb('M0 22V-70', 6, 6, WOOD) +
  form(shag(0, -86, 15, 22, 14, 6), '#e8d090', 2.4) +
  form(oval(0, -86, 9, 16), WOOD, 2);

const cauldron = (): string =>
  group(
    mirrored(limb('M-58 -44Q-78 -24 -68 -7', 20, 11, BRONZE)),
    form('M-92 -122C-118 -20 -20 -26 0 -26S118 -20 92 -122Z', BRONZE, 4, rule('M-110 -96Q0 -78 110 -96', 5, GOLD)),
    yinYang(4, -60, 17),
    times(8, (i) => ball(i * 23 - 80, -130 + (i % 2) * 4, 9 + (i % 3) * 3, '#f0b838')),
    limb('M-98 -120Q0 -106 98 -120', 12, 12, '#6c6468'),
  );

const body = (): string =>
  group(
    serpent('M-116 -92C-136 -50 -100 -14 -30 -16', [20, 22, 16, 4], COLD_DRAGON),
    hinge('arm', [52, -200], limb('M52 -200Q86 -150 104 -172', 38, 28, ROBE.cloth)),
    at(0, -8, bodice(ROBE)),
    limb('M-52 -200Q-96 -170 -78 -134', 38, 30, ROBE.cloth),
    hinge('prop', [108, -176], at(108, -176, bathBrush(), 1, 8), fist(108, -176, WOOL, 14)),
    cauldron(),
    fist(-72, -122, WOOL, 15),
    limb('M-122 -106l-8 -16', 3, 2, WHITE),
    form(oval(-114, -96, 18, 13), COLD_DRAGON.back, 2.4, line('M-114 -90h14', 2)),
    hoodedEye(-114, -100, 5.4, COLD_DRAGON.back),
    [-28, 34, 4].map((x) => at(x, -2, flame(), 0.62)),
    at(4, -258, onNeck(head()), 1.3, -4),
  );

export const goatImmortal: Figure = { head, body, scale: 1, portraitZoom: 0.84 };

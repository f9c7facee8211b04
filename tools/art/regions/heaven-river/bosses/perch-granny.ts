import { BRIGHT, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, group } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fin } from '../../../figures/parts/beasts';
import { robed } from '../../../figures/parts/dress';
import { fang, hoodedEye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { staggered } from '../../../figures/parts/patterns';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';
import { shard, snowflake } from '../parts/winter';

const SCALE = '#a8b068';
const BLOTCH = '#5c6038';
const HAIR = '#e4e4e8';
const FIN = '#c88848';
const ROBE: Robe = {
  cloth: '#7c8cac',
  border: WHITE,
  sash: '#a8483c',
  pattern: () => staggered(-116, -200, 6, 6, [42, 34], flat(oval(0, 0, 10, 7) + oval(15, 12, 4), '#3c4468')),
};

const head = (): string =>
  group(
    at(-30, 14, fin(FIN), 0.62, -96),
    limb('M-42 -62L18 -46', 2.6, 2.6, BRIGHT),
    ball(-12, -52, 16, HAIR),
    form(
      'M-42 2C-44 -44 26 -46 44 -8L56 14Q52 42 6 42Q-40 40 -42 2Z',
      SCALE,
      3.2,
      flat('M-44 22Q10 14 60 16V46H-44Z', '#ece4bc') +
        flat(oval(-28, 4, 7, 5) + oval(-20, 15, 4) + oval(40, 2, 4), BLOTCH) +
        line('M-30 -10Q-40 12 -24 32', 2),
    ),
    hoodedEye(-6, -6, 12, SCALE, '#f6e08c'),
    hoodedEye(28, -8, 9, SCALE, '#f6e08c'),
    line('M-18 9q10 6 22 0', 1.6),
    [24, 44].map((x) => fang(x, 22, -11)),
    limb('M0 28Q28 20 56 20', 4, 7, '#d88878'),
    form('M-46 4C-56 -50 24 -56 34 -26Q-22 -28 -46 4Z', HAIR, 2.6, line('M-40 -18Q-20 -42 14 -38', 1.6, BLOTCH)),
    limb('M-36 -12Q-2 -38 32 -26', 8, 7, '#3c4468'),
  );

const iceStaff = (): string =>
  group(
    limb('M0 162C-8 80 8 0 0 -96', 8, 9, '#6c5c54'),
    [-32, 32].map((turn) => shard(0, -96, 0.85, turn)),
    shard(0, -96, 1.4, 0),
    ball(0, -94, 9, WHITE),
  );

const body = (): string =>
  group(
    at(-76, -34, fin(FIN), 1, -72),
    at(0, 0, robed(ROBE, SCALE, iceStaff()), 0.97),
    form(shag(4, -202, 58, 14, 16, 8), WHITE, 2.8),
    at(12, -236, onNeck(head()), 1.28, 7),
    snowflake(-92, -268, 15, '#5c9cc4'),
    snowflake(-58, -312, 10, '#5c9cc4'),
  );

export const perchGranny: Figure = { head, body, scale: 1.02, portraitZoom: 0.88 };

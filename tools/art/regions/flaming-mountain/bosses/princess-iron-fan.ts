import {
  at,
  ball,
  BRIGHT,
  cloud,
  dot,
  flat,
  flip,
  form,
  group,
  JADE,
  limb,
  line,
  RED,
  rule,
  SKIN,
  times,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { gown, hairpin, ladyFace, type Looks, offeredSleeve, tuckedSleeve } from '../../../figures/parts/lady';
import { staggered } from '../../../figures/parts/patterns';
import type { Robe } from '../../../figures/parts/robed-body';
import { tassel } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';

const LEAF = '#4f9a54';
const LOOKS: Looks = { skin: SKIN, hair: '#2a2630', iris: '#8a4a1c', rouge: '#d8402c', mood: 'cross' };
const ROBE: Robe = {
  cloth: '#b82c30',
  border: '#2c3c58',
  sash: BRIGHT,
  pattern: () => staggered(-80, -184, 6, 5, [34, 30], rule('M-9 4C-12 -8 8 -10 7 0Q4 6 -1 1', 1.8, BRIGHT)),
};

const head = (): string =>
  group(
    form('M-22 -36C-46 -66 -14 -88 4 -76C24 -88 48 -64 26 -36Z', LOOKS.hair),
    [-12, -38].map((turn) => mirrored(hairpin(18, -48, turn, RED))),
    ladyFace(LOOKS),
    form('M-18 -40L-22 -58L-7 -52L3 -70L13 -52L27 -58L23 -40Q3 -46 -18 -40Z', BRIGHT, 2.2, dot(3, -52, 4.6, JADE)),
    flat('M5 -27L9 -20L5 -13L1 -20Z', RED),
    ball(-33, 26, 4.6, JADE, 1.6),
  );

const fan = (): string =>
  group(
    form(
      'M0 -36C-44 -36 -54 -76 -44 -104L-30 -106L-46 -116C-48 -150 -22 -178 0 -182C24 -178 46 -154 46 -126L32 -116L47 -114C54 -76 44 -36 0 -36Z',
      LEAF,
      3.4,
      mirrored(times(7, (i) => line(`M0 ${-44 - i * 18}q-24 -2 -48 -24`, 2.2, '#c4e090'))),
    ),
    limb('M0 26V-166', 7, 1, BRIGHT),
    at(0, 26, tassel(), 1.1),
  );

const gust = (x: number, y: number, scale: number): string => at(x, y, cloud('#e0f0e4', JADE), scale);

const body = (): string =>
  group(
    at(-88, -236, flip(gust(0, 0, 0.5))),
    form(
      'M-20 -208C-70 -214 -104 -180 -92 -140Q-84 -104 -128 -70L-110 -68L-114 -48C-60 -84 -70 -120 -74 -146Q-76 -186 -20 -190Z',
      '#f0b040',
      2.6,
    ),
    offeredSleeve(ROBE),
    gown(ROBE),
    hinge('prop', [92, -176], at(92, -172, fan(), 0.95, 4), ball(92, -176, 10.5, SKIN)),
    tuckedSleeve(ROBE),
    along('off', ball(-10, -152, 10, SKIN)),
    at(-4, -244, onNeck(head()), 1.12, -4),
    gust(100, -50, 0.6),
  );

export const princessIronFan: Figure = { head, body, scale: 0.99 };

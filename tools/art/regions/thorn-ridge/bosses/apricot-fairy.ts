import { at, ball, BRIGHT, flip, group, limb, type Point, RED, rule, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { blossom, gown, ladyFace, type Looks, offeredSleeve, tuckedSleeve } from '../../../figures/parts/lady';
import { staggered } from '../../../figures/parts/patterns';
import type { Robe } from '../../../figures/parts/robed-body';
import { tassel } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const PETAL = '#fbc8d0';
const TWIG = '#6b4438';
const LOOKS: Looks = { skin: '#fce6d0', hair: '#5a3430', iris: '#b8602c', rouge: '#f8889c', mood: 'sweet' };
const ROBE: Robe = {
  cloth: '#f4a0b0',
  border: '#fdf0e0',
  sash: '#e8902c',
  pattern: () => staggered(-76, -184, 5, 4, [38, 38], blossom(0, 0, 7, WHITE)),
};

const head = (): string =>
  group(
    at(2, 0, mirrored(limb('M-8 -40C-58 -46 -34 -96 -8 -44', 10, 10, LOOKS.hair))),
    ladyFace(LOOKS),
    [
      [-30, -32, 12],
      [-13, -44, 9],
      [32, -34, 11],
    ].map(([x, y, r]) => blossom(x, y, r, PETAL)),
    blossom(5, -20, 4, '#e0506a'),
  );

const spray = (d: string, flowers: readonly Point[]): string =>
  limb(d, 8, 2, TWIG) + group(flowers.map(([x, y], i) => blossom(x, y, i % 2 ? 11 : 14, i % 3 ? PETAL : WHITE)));

const weddingBall = (): string =>
  rule('M0 0V22', 2.4, RED) +
  at(0, 60, tassel(), 1.2) +
  ball(0, 42, 21, '#d8302c', 2.8) +
  at(0, 42, flip(character('喜', 28, BRIGHT)));

const body = (): string =>
  group(
    spray('M-30 -130Q-104 -160 -92 -230Q-88 -270 -104 -304', [
      [-104, -304],
      [-82, -280],
      [-106, -256],
      [-80, -232],
      [-106, -204],
      [-88, -172],
      [-114, -160],
    ]),
    spray('M20 -180Q84 -220 86 -296', [
      [86, -300],
      [70, -268],
      [98, -258],
      [74, -230],
    ]),
    ball(-112, -226, 9, '#f8b040', 2) + ball(102, -280, 9, '#f8b040', 2),
    offeredSleeve(ROBE),
    gown(ROBE),
    hinge('prop', [97, -180, 0.4], at(104, -176, weddingBall()), ball(97, -180, 10, LOOKS.skin)),
    tuckedSleeve(ROBE),
    along('off', ball(-10, -152, 10, LOOKS.skin)),
    at(0, -244, onNeck(head()), 1.14, -8),
    [
      [104, -50],
      [-102, -84],
      [86, -22],
    ].map(([x, y]) => blossom(x, y, 7, PETAL)),
  );

export const apricotFairy: Figure = { head, body, scale: 1 };

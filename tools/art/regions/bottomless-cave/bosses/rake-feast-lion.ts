import { BRIGHT, JADE, RED, WHITE, WOOD } from '../../../brush/palette';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blush, eye, fang, mirrored, MOUTH, TONGUE } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { coin } from '../../../figures/parts/patterns';
import {
  type Armour,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { polearm } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';
import { lionMuzzle, lionSkull, mane, tuftedTail } from '../parts/lion';

const FUR = '#f0c454';
const MANE = '#c8702a';
const ARMOUR: Armour = { plate: '#35507c', trim: BRIGHT, cloth: JADE };

const head = (): string =>
  group(
    mane(MANE, BRIGHT),
    lionSkull(FUR),
    form('M-24 18H32Q30 46 4 46Q-22 46 -24 18Z', MOUTH, 2.6, dot(4, 47, 13, TONGUE)),
    [-15, 23].map((x) => fang(x, 22, 14)),
    lionMuzzle(),
    line('M-30 -6Q-18 -18 -6 -7', 4.6),
    eye(21, -10, 8.6, JADE),
    line('M-32 -22Q-18 -28 -4 -20', 6, MANE),
    line('M10 -24Q22 -34 36 -24', 6, MANE),
    blush(-30, 6),
    blush(36, 4),
  );

/** Bajie's, done up in a bow for the party. */
const rake = (): string =>
  group(
    times(9, (i) => form(`M${-39 + i * 9} 4h7l-2 30Z`, WHITE, 1.6)),
    limb('M-38 0H38', 13, 13, '#8e9ba2'),
    at(0, 56, mirrored(form('M0 0C-32 -26 -34 20 0 2L-16 30L-4 26Z', RED, 2.2)) + ball(0, 0, 6, RED)),
  );

const wineJar = (): string =>
  form(
    'M-14 -26C-44 -14 -30 30 -16 32H16C30 30 44 -14 14 -26V-34H-14Z',
    '#6a4434',
    3,
    flat('M0 -16L21 5L0 26L-21 5Z', RED),
  ) + at(0, 5, flip(character('酒', 22, WHITE)));

const body = (): string =>
  group(
    at(-54, -48, tuftedTail(FUR, MANE), 1.05, -22),
    heavyLegs(JADE, ARMOUR.plate, (x) => paw(x - 6, 0, FUR, 1.8)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    coin(4, -110, 15),
    weaponArm(FUR, at(108, 0, polearm(318, 8, WOOD, rake()))),
    at(-42, -128, wineJar(), 1.1, 8),
    restingArm(FUR, ARMOUR.plate),
    pauldrons(BRIGHT, JADE),
    at(0, -242, onNeck(head()), 1.12, -5),
  );

export const rakeFeastLion: Figure = { head, body, scale: 0.97, portraitZoom: 0.9 };

import { BRIGHT, GOLD, RED, WHITE, WOOD } from '../../../brush/palette';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored } from '../../../figures/parts/face';
import { fist, paw } from '../../../figures/parts/limbs';
import { hinge } from '../../../figures/rig';

const BRONZE = '#5f9480';
const RUST = '#a8843c';

const face = (): string =>
  group(
    at(2, -8, glare('#ffe060', RED)),
    form(
      'M-28 16L-16 10L-6 17L4 10L14 17L24 10L32 16Q30 44 2 44Q-26 44 -28 16Z',
      '#2a2226',
      2.8,
      limb('M2 10V28', 4, 4, RUST) + ball(2, 32, 9, BRIGHT, 2),
    ),
  );

const head = (): string => form('M-56 62Q-44 30 -44 -16C-44 -66 46 -66 46 -16Q46 30 58 62Z', BRONZE, 3) + face();

const casting = (): string =>
  group(
    flat('M-120 -290H120V-236Q60 -220 30 -240Q-20 -214 -60 -236L-120 -226Z', WHITE, 0.35),
    rule('M-90 -236Q0 -220 90 -236', 7, RUST),
    times(7, (i) => ball(-51 + i * 17, -246 - Math.abs(i - 3) * 2, 5, RUST, 1.8)),
    rule('M-110 -84Q0 -62 110 -84', 24, RUST),
    times(9, (i) => rule(`M${-92 + i * 22} ${-68 - (i - 4) ** 2 * 0.6}v-11h13v11h-7v-5`, 2)),
    rule('M-52 -60L-62 -96L-50 -112L-68 -140L-60 -160M-62 -96L-80 -104', 3.4),
  );

const ram = (): string =>
  form(
    'M-15 50V-110Q0 -120 15 -110V50Q0 58 -15 50Z',
    WOOD,
    3.2,
    rule('M-15 -92H15M-15 32H15', 7, RED) + line('M-4 -80Q4 -40 -3 20', 2),
  );

const body = (): string =>
  group(
    mirrored(limb('M-40 -60L-48 -22', 30, 24, RUST)),
    [-52, 44].map((x) => paw(x, 0, RUST, 1.6)),
    limb('M-24 -266C-46 -334 46 -334 24 -266', 15, 15, RUST),
    form('M-8 -314L-46 -330L-38 -312L-50 -298Z', RED, 2.4),
    hinge('arm', [70, -170], limb('M70 -170Q96 -130 112 -150', 24, 20, BRONZE)),
    form(
      'M-106 -52Q-76 -100 -76 -200C-76 -304 76 -304 76 -200Q76 -100 106 -52Q84 -36 62 -46Q34 -28 4 -42Q-20 -30 -40 -40L-52 -62L-64 -42Q-86 -38 -106 -52Z',
      BRONZE,
      4.4,
      casting(),
    ),
    at(6, -178, face(), 1.6),
    hinge('prop', [116, -152], at(116, -156, ram(), 1, 3), fist(116, -152, RUST)),
    hinge('off', [-72, -176], limb('M-72 -176Q-124 -150 -100 -116', 24, 20, BRONZE), fist(-98, -112, RUST)),
    times(3, (i) => line(`M${-84 - i * 14} ${-218 + i * 2}q-8 ${-26 - i * 8} ${18 + i * 4} ${-54 - i * 16}`, 5, GOLD)),
  );

export const fallenBell: Figure = { head, body, scale: 1, portraitZoom: 0.95 };

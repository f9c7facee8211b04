import { at, BRIGHT, flat, form, group, INK, limb, line, oval, RED, WOOD } from '../../brush';
import type { Figure } from '../../figures/figure';
import { eye, hoodedEye, humanFace, TONGUE } from '../../figures/parts/face';
import { boot } from '../../figures/parts/limbs';
import { coin, patch } from '../../figures/parts/patterns';
import { weaponArm } from '../../figures/parts/warlord-body';
import { sabre } from '../../figures/parts/weapons';
import { onNeck } from '../../figures/rig';

const COAT = '#7a6a8c';
const SKINS = ['#e8c49a', '#b8c8a0', '#e0a088', '#a8c0d0', '#e8d488', '#d8b0c0'];

const thief = (index: number, feature: string): string =>
  group(
    form('M-30 -14L-58 -30L-50 -10L-60 4Z', INK, 2),
    humanFace(SKINS[index], flat('M-40 -12H44V10H-40Z', INK)),
    form('M-34 -12C-36 -52 40 -52 38 -12Q2 -24 -34 -12Z', index % 2 ? RED : '#4a5a8c', 2.6),
    hoodedEye(-8, 0, 7.5, INK) + hoodedEye(22, 0, 7, INK),
    line('M-4 22Q10 30 22 19', 3),
    feature,
  );

/** Each is known by the sense that he steals with. */
const FEATURES = {
  eye: (): string => eye(-9, -1, 15) + eye(24, -1, 14),
  ear: (): string => form(oval(-42, 6, 17, 27), SKINS[1], 2.6, line('M-38 -8Q-54 4 -40 22', 3)),
  nose: (): string => form('M6 4Q56 2 56 18Q40 26 6 18Z', RED, 2.4),
  tongue: (): string => form('M0 24H20Q28 62 12 62Q-2 60 0 24Z', TONGUE, 2.2, line('M10 28V50', 2)),
  belly: (): string => form('M-24 26Q4 44 32 24Q30 52 4 50Q-22 50 -24 26Z', SKINS[4], 2.4),
  mind: (): string => form('M-12 -38L-18 -62L-4 -52L4 -68L12 -52L24 -62L18 -38Z', BRIGHT, 2.4),
};

const head = (): string => thief(5, FEATURES.mind());

const body = (): string =>
  group(
    form('M-60 -196C-150 -200 -150 -70 -80 -70L-40 -110Z', '#c8a878', 3.6, patch(-108, -124, RED, 1.3)),
    [-66, -24, 20, 60].map(
      (x, i) => limb(`M${x * 0.8} -70L${x} -22`, 20, 16, i % 2 ? '#4a5a8c' : WOOD) + boot(x, 0, 0, '#38323a', 1.25),
    ),
    form(
      'M-62 -222Q0 -246 64 -222Q88 -140 92 -50L56 -60L30 -44L0 -58L-34 -44L-60 -60L-92 -50Q-86 -140 -62 -222Z',
      COAT,
      4,
      line('M4 -220Q-6 -130 4 -56', 4) + patch(52, -84, '#c8a878', 1.2) + line('M-52 -130Q-62 -96 -62 -66', 3),
    ),
    weaponArm(COAT, at(110, -162, sabre(3), 1.15, 10), SKINS[2]),
    at(-62, -232, thief(1, FEATURES.ear()), 0.86, -16),
    at(62, -236, thief(2, FEATURES.nose()), 0.86, 8),
    at(0, -272, onNeck(head()), 0.98),
    at(0, -190, thief(0, FEATURES.eye()), 0.92),
    at(-38, -118, thief(4, FEATURES.belly()), 0.76, -12),
    at(36, -124, thief(3, FEATURES.tongue()), 0.76, 10),
    coin(104, -30, 11) + coin(122, -12, 9),
  );

export const sixThieves: Figure = { head, body, scale: 1 };

import { at, ball, BRIGHT, dot, form, group, JADE, limb, line, RED, rule, WOOD } from '../../brush';
import type { Figure } from '../../figures/figure';
import { mirrored, roar, MOUTH } from '../../figures/parts/face';
import { shag } from '../../figures/parts/fur';
import { fist, paw } from '../../figures/parts/limbs';
import { asEye, hinge, onNeck } from '../../figures/rig';

const FUR = '#e8e2d2';
const FACE = '#e0705a';
const ROPE = '#c8a45a';

const dizzyEye = (x: number): string =>
  asEye(
    x,
    -5,
    11,
    ball(x, -5, 12, '#fff0a0', 2),
    at(x, -5, rule('M0 0a2 2 0 0 1 4 0a4 4 0 0 1 -8 0a6.5 6.5 0 0 1 13 0', 2)),
  );

const head = (): string =>
  group(
    form(shag(0, -6, 40, 38, 14, 16), FUR, 3),
    mirrored(ball(-46, 2, 13, FACE) + dot(-46, 2, 6, MOUTH)),
    form('M4 -18C-8 -36 -34 -26 -30 -2Q-28 8 -22 12C-28 48 38 48 32 12Q38 6 38 -4C40 -28 14 -34 4 -18Z', FACE, 2.4),
    dizzyEye(-12) + dizzyEye(20),
    dot(2, 11, 1.6) + dot(9, 11, 1.6),
    at(5, 16, roar(), 0.68),
  );

/** It has one arm for each thing that it meant to do. */
const busyArm = (path: string, x: number, y: number, held: string): string =>
  limb(path, 24, 17, FUR) + at(x, y, held) + fist(x, y, FACE, 14);

const peach = (): string =>
  form('M0 -6C-30 -8 -26 -40 2 -52C26 -38 30 -8 0 -6Z', '#f6a8a0', 2.6, line('M2 -48Q-8 -28 0 -10', 2, RED));

const handBell = (): string =>
  form('M-20 -46Q0 -38 20 -46Q12 -14 0 -10Q-12 -14 -20 -46Z', BRIGHT, 2.6) + ball(3, -49, 5, RED);

const body = (): string =>
  group(
    limb('M-34 -84C-96 -36 -140 -60 -122 -96C-108 -116 -88 -98 -102 -88', 14, 8, FUR),
    hinge('off', [-36, -190], busyArm('M-36 -190Q-96 -200 -100 -256', -100, -260, peach())),
    hinge('arm', [40, -190, 0.6], busyArm('M40 -190Q100 -204 102 -256', 102, -260, handBell())),
    hinge('off', [-40, -166, 0.6], busyArm('M-40 -166Q-84 -132 -118 -170', -120, -174, '')),
    hinge('arm', [40, -166], busyArm('M40 -166Q88 -130 122 -166', 124, -170, '')),
    limb('M-20 -92Q-58 -56 -34 -14', 38, 22, FUR) + paw(-36, 0, FACE, 1.6),
    limb('M22 -94Q86 -116 72 -56', 38, 22, FUR) + paw(72, -36, FACE, 1.5),
    form(shag(0, -148, 50, 64, 16, 10), FUR, 3.6),
    form('M-50 -112Q0 -98 52 -112L60 -70L30 -80L8 -56L-16 -78L-56 -64Z', JADE, 3.2),
    form('M2 -128C-48 -156 -22 -190 2 -168C26 -190 52 -156 2 -128Z', RED, 3),
    limb('M-50 -112Q0 -98 52 -112', 8, 8, ROPE),
    limb('M-8 -104C-30 -60 30 -40 8 -16Q30 -2 58 -8', 5, 5, ROPE),
    at(66, -10, form('M-8 -12H26L40 -4L26 4H-8Z', WOOD, 2.4), 1, -8),
    at(4, -250, onNeck(head()), 1.36, -8),
  );

export const mindMonkey: Figure = { head, body, scale: 1, portraitZoom: 0.88 };

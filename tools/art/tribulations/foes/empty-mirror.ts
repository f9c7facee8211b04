import {
  at,
  ball,
  BRIGHT,
  cloud,
  dot,
  flat,
  flip,
  form,
  GOLD,
  group,
  INK,
  JADE,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
} from '../../brush';
import type { Figure } from '../../figures/figure';
import { streamer } from '../../figures/parts/divinity';
import { mirrored } from '../../figures/parts/face';
import { fist } from '../../figures/parts/limbs';
import { sparkle } from '../../figures/parts/props';
import { asEye, asMouth, hinge, onNeck } from '../../figures/rig';

const GLASS = '#b8d8e4';
const LACQUER = '#7a3430';

const head = (): string =>
  group(
    ball(0, 0, 50, GOLD, 2.4),
    times(16, (i) => at(0, 0, dot(0, -45, 1.8, WHITE), 1, i * 22.5)),
    form(
      oval(0, 0, 40),
      GLASS,
      1.8,
      flat('M-44 14L14 -44H28L-44 28ZM-34 36L36 -34L39 -30L-30 39Z', WHITE, 0.55) +
        rule('M22 -36L17 -24L24 -19L19 -12', 1),
    ),
    mirrored(asEye(-18, -3, 9, form('M-29 -12L-6 -2Q-24 10 -29 -12Z', '#2c3450', 1.4))),
    asMouth(2, 20, 12, line('M-16 19Q2 27 20 15', 3, '#2c3450')),
  );

const body = (): string =>
  group(
    mirrored(streamer('M-70 -270C-140 -270 -96 -180 -130 -110', RED)),
    mirrored(form('M-14 -70Q-70 -62 -88 -20Q-104 -22 -100 0H-56Q-52 -34 -14 -36Z', LACQUER, 3.6)),
    form('M-22 -120H22L32 -30H-32Z', LACQUER, 3.6, rule('M-24 -52H24M-24 -62H24', 3, GOLD)),
    at(
      0,
      -210,
      times(8, (i) => at(0, 0, ball(0, -92, 27, GOLD, 3), 1, i * 45 + 22.5)),
    ),
    at(0, -210, onNeck(head()), 2.05),
    at(-34, -100, cloud(BRIGHT, INK), 0.7) + at(34, -100, flip(cloud(BRIGHT, INK)), 0.7),
    ball(0, -318, 13, JADE, 3),
    sparkle(70, -272, 24) + sparkle(-84, -160, 13),
    // It has no arms, only the hands that it has been shown.
    hinge(
      'arm',
      [60, -160],
      fist(130, -160, GLASS, 21) + line('M92 -150L108 -156', 5, WHITE) + line('M94 -172L108 -168', 5, WHITE),
    ),
  );

export const emptyMirror: Figure = { head, body, scale: 1 };

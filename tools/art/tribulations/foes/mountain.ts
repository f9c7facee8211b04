import { at, box, cloud, flat, flip, form, group, line, RED, times, WHITE } from '../../brush';
import type { Figure } from '../../figures/figure';
import { fang, hoodedEye, mirrored } from '../../figures/parts/face';
import { shag } from '../../figures/parts/fur';
import { hinge } from '../../figures/rig';

const ROCK = '#a09a88';
const MOSS = '#6a9468';

const features = (): string =>
  group(
    hoodedEye(-26, -8, 15, ROCK, '#fff0a0') + hoodedEye(28, -8, 15, ROCK, '#fff0a0'),
    mirrored(form(shag(-30, -30, 22, 6, 7, 6), MOSS, 2.4)),
    form('M-6 -8H8L18 20H-14Z', '#b8b09c', 2.6),
    form('M-34 46Q-30 26 2 28Q34 26 38 46Z', '#38323a', 2.8),
    fang(-18, 45, -11) + fang(22, 45, -11),
  );

const head = (): string =>
  form('M-56 56L-50 -30L-30 -58L-12 -44L4 -66L22 -44L38 -56L54 -26L58 56Z', ROCK, 3) + at(0, -4, features(), 0.8);

/** One of its five peaks, which were fingers. */
const peak = (height: number, tip: string): string =>
  form(
    `M-29 0L-26 ${30 - height}Q-18 ${-height} 2 ${-height}Q22 ${-height} 26 ${30 - height}L29 0Z`,
    ROCK,
    3.8,
    flat(`M-30 ${-height}H30V${36 - height}l-16 -8l-14 12l-14 -12l-16 8Z`, tip) +
      line(`M-22 ${66 - height}q18 8 34 0`, 3) +
      line(`M-18 ${76 - height}q12 5 24 0`, 2.4),
  );

const talisman = (): string =>
  form(
    box(-13, 0, 26, 84),
    '#fbd96b',
    2.2,
    times(6, (i) => line(`M-7 ${i * 12 + 9}h14l-11 6h9`, 2.6, RED)),
  );

const body = (): string =>
  group(
    hinge('arm', [84, -90, 0.6], at(84, -90, peak(130, '#c8a050'), 1, 22)),
    hinge('off', [-76, -140, 0.6], at(-76, -140, peak(132, WHITE), 1, -14)),
    at(-34, -150, peak(168, MOSS), 1, -6),
    at(60, -150, peak(156, '#d0603c'), 1, 8),
    at(12, -150, peak(186, '#6f9fd0')),
    form(
      'M-106 -176L-70 -196L-30 -188L10 -202L52 -190L90 -186L104 -110L126 -50L134 0H-136L-124 -64L-110 -100Z',
      ROCK,
      4.4,
      line('M-92 -150L-84 -104L-104 -58', 3.4) +
        line('M92 -100L84 -62L104 -24', 3.4) +
        flat(shag(-90, 0, 52, 22, 10, 8) + shag(96, 2, 44, 18, 9, 8), MOSS),
    ),
    at(8, -112, features(), 1.36),
    at(12, -268, talisman(), 1, 3),
    at(-92, -196, cloud(), 0.56) + at(92, -26, flip(cloud()), 0.5),
  );

export const mountain: Figure = { head, body, scale: 1 };

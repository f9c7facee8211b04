import { cloud } from '../../brush/motifs';
import { BRIGHT, JADE, RED, SKIN, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { eye } from '../parts/face';
import { boot } from '../parts/limbs';
import { asMouth, hinge, onNeck } from '../rig';

const head = (): string =>
  group(
    form(
      'M-36 -16L-45 -27L-30 -28L-32 -43L-17 -38L-10 -54L0 -42L14 -52L17 -39C34 -33 42 -18 42 0L49 10L41 13L44 25L32 26C22 42 -10 43 -24 31L-39 32L-34 22L-47 17L-39 8Z',
      '#a9642c',
    ),
    form(oval(-37, 2, 11, 13), SKIN, 2.6),
    line('M-34 -4Q-45 0 -36 9', 2.4, '#b5603f'),
    form(
      'M9 -12C0 -28 -23 -22 -22 -3C-22 6 -16 10 -15 13C-17 28 0 37 13 36C28 36 39 26 35 13C41 4 41 -8 37 -15C31 -26 16 -24 9 -12Z',
      '#fbe3c0',
      1.8,
      flat('M9 -6C0 -22 -19 -17 -17 -2C-15 10 0 10 11 16C20 10 37 9 37 -4C36 -19 17 -20 9 -6Z', '#dd5540', 0.85),
    ),
    eye(-4, -1, 8, '#e8a51e'),
    eye(25, -1, 7, '#e8a51e'),
    line('M-17 -15Q-4 -13 7 -5', 5),
    line('M36 -15Q26 -13 16 -5', 4.6),
    line('M9 12Q13 16 17 12', 3),
    asMouth(
      12,
      24,
      11,
      form('M-5 19Q13 25 29 18Q25 32 12 31Q1 30 -5 19Z', '#8c2a22', 1.8, flat('M-5 17H30V22Q12 29 -5 21Z', WHITE)),
    ),
    limb('M-35 -19Q-14 -30 4 -26C12 -26 11 -37 4 -35', 4.5, 3, BRIGHT),
    limb('M38 -20Q30 -27 20 -26C12 -26 13 -37 20 -35', 4.5, 3, BRIGHT),
  );

function leap(): string {
  const plume = (d: string): string =>
    line(d, 10) +
    line(d, 6.5, '#d8502f') +
    `<path d="${d}" fill="none" stroke="${BRIGHT}" stroke-width="3" stroke-dasharray="3 9"/>`;
  const stripes = times(6, (i) => line(`M${-32 + i * 11} ${-60 + (i % 2) * 14}q6 8 0 18`, 4.4));
  return group(
    hinge('head', [6, -102], plume('M0 -168C-6 -226 -62 -246 -104 -216'), plume('M8 -168C16 -232 -22 -266 -66 -256')),
    hinge(
      'off',
      [-10, -88, 0.5],
      form(
        'M-6 -98C-34 -112 -56 -92 -92 -112Q-84 -94 -70 -90Q-84 -84 -100 -86C-72 -60 -40 -76 -14 -68Z',
        RED,
        3,
        line('M-16 -88Q-44 -92 -68 -82', 2.4),
      ),
    ),
    limb('M-18 -46C-50 -34 -70 -44 -68 -58C-66 -70 -52 -66 -55 -58', 7, 4, '#a9642c'),
    limb('M-10 -44Q-18 -22 -36 -17', 22, 15, RED),
    boot(-47, -3, 38),
    limb('M8 -46Q38 -46 34 -20', 22, 15, RED),
    boot(34, 0),
    form(
      'M-16 -98Q6 -106 26 -94Q28 -72 20 -54L-20 -56Q-24 -78 -16 -98Z',
      '#e6b13c',
      3,
      times(12, (i) =>
        rule(
          `M${-20 + (i % 4) * 11 + (Math.floor(i / 4) % 2) * 5} ${-84 + Math.floor(i / 4) * 8}q5 8 11 0`,
          1.4,
          '#8a5a1c',
        ),
      ),
    ),
    form('M-21 -60L22 -58L31 -38L16 -34L8 -24L-6 -33L-20 -27L-31 -37Z', '#e8962e', 3, stripes),
    limb('M-20 -59Q0 -53 21 -58', 6, 6, JADE),
    hinge(
      'prop',
      [6, -88, 0.75],
      limb('M20 -90Q40 -82 54 -97', 15, 12, '#e6b13c'),
      limb('M-62 -42L128 -133', 9, 9, '#c43a2a'),
      limb('M-62 -42L-42 -51.6', 11, 11, BRIGHT),
      limb('M96 -117.7L128 -133', 12, 12, BRIGHT),
      limb('M-14 -90Q-26 -66 0 -71', 15, 12, '#e6b13c'),
      ball(4, -73, 9, '#dc9c48'),
      ball(56, -98, 9, '#dc9c48'),
    ),
    form('M-18 -102L28 -100Q24 -88 10 -85Q-10 -86 -18 -102Z', RED, 2.4),
    at(6, -132, onNeck(head())),
  );
}

const body = (): string => at(0, -26, cloud('#fff3cf', '#b07c22'), 0.88) + at(-2, -42, leap(), 1, 6);

export default { head, body, scale: 0.94 } satisfies Figure;

import { at, ball, cloud, form, group, INK, limb, line, mix, oval, rule, fade, times, WHITE, WOOD } from '../../brush';
import { type Drawing, post, shade, slab, STONE, writing } from '../../world/props/parts';

export const WATER = '#6fb0d0';
export const BAMBOO = '#a8b060';
const ICE = '#d4ecf8';

export const drops = (x: number, y: number, count: number): string =>
  times(count, (i) => at(x + ((i * 7) % 18) - 6, y + i * 9, form('M0 -6Q6 3 0 4Q-6 3 0 -6Z', WATER, 1)));

/** Each has a colour, a character and an emblem, so that none rests on colour alone. */
const altar = (colour: string, word: string, emblem: string): string =>
  group(
    shade(34),
    slab(-31, -10, 62, 14, STONE),
    slab(-24, -50, 48, 41, colour, writing(0, -29, word, 34, WHITE)),
    slab(-30, -58, 60, 9, mix(colour, INK, 0.4)),
    at(0, -86, emblem),
  );

const logs = (): string =>
  times(5, (i) => limb(`M${-26 + i * 13} -52V12`, 11, 11, i % 2 ? '#c8a268' : '#b88c58')) +
  rule('M-33 -38H33M-33 -2H33', 3, WOOD);

const spout = (under = ''): string =>
  group(
    under,
    [-33, 33].map((x) => post(x, -92, BAMBOO, 6)),
    limb('M-40 -90H40', 9, 9, BAMBOO),
    [-18, 0, 18].map((x) => limb(`M${x} -86v7`, 5, 5, '#7c8440')),
  );

export const WATERWORKS = {
  altar_rain: () =>
    altar('#35629a', '雨', drops(-14, 8, 2) + drops(12, 8, 2) + at(0, -2, cloud('#b8c8d8', '#35506a'), 0.42)),
  altar_sun: () =>
    altar(
      '#c8502c',
      '晴',
      times(8, (i) => at(0, 0, limb('M0 -18V-25', 4, 2, '#f0b040'), 1, i * 45)) + ball(0, 0, 14, '#f0b040'),
    ),
  altar_frost: () =>
    altar(
      '#5a8a94',
      '霜',
      times(6, (i) => at(0, 0, rule('M0 0V-24M-7 -20L0 -13L7 -20', 6.5, '#35506a'), 1, i * 60)) +
        times(6, (i) => at(0, 0, rule('M0 0V-23M-6 -19L0 -13L6 -19', 3.4, WHITE), 1, i * 60)),
    ),
  raft: () => rule(oval(0, -20, 40, 38), 2, WHITE, 0.5) + logs(),
  raft_sunk: () => fade(0.5, at(0, -6, logs(), 0.6, 14)),
  spout: () => spout(),
  spout_running: () =>
    spout(
      group([-18, 0, 18].map((x) => line(`M${x} -80V-2`, 6, WATER, 0.7))) + rule(oval(0, -2, 26, 6), 2, WHITE, 0.8),
    ),
  spout_frozen: () =>
    spout(
      form('M-32 2Q-20 -22 0 -14Q20 -24 32 2Z', ICE, 2) +
        times(5, (i) => form(`M${-31 + i * 12.4} -86h13l-5 ${i % 2 ? 84 : 70}Z`, ICE, 1.8)),
    ),
} satisfies Record<string, Drawing>;

import type { Wind } from '../../../../assets/scripts/data/story/mazes';
import { at, BRIGHT, flame, form, GOLD, group, line, type Picture, rule, WHITE } from '../../brush';
import { shade, slab, studs } from '../../world/props/parts';

const BRONZE = '#8a6a3c';
const TURNS: Record<Wind, number> = { e: 0, s: 90, w: 180, n: 270 };

export const furnace = (): string =>
  group(
    shade(34),
    slab(-28, -10, 56, 14, '#5c4c4a'),
    at(0, -62, flame(), 0.6),
    form('M-20 -8Q-38 -34 -16 -62H16Q38 -34 20 -8Z', BRONZE, 2.4, studs(-13, -54, 4, 1) + rule('M-30 -46H30', 2, GOLD)),
    form('M-12 -14V-30Q0 -44 12 -30V-14Z', '#f49a38', 2, line('M0 -16V-30', 7, BRIGHT)),
    slab(-20, -67, 40, 8, GOLD),
  );

const gust = (): string => form('M-22 -6H0V-18L24 0L0 18V6H-22Z', WHITE, 2);

export const WIND_PICTURES: Picture[] = [
  ...Object.entries(TURNS).map(([wind, turn]) => ({
    name: `gust_${wind}`,
    width: 72,
    height: 72,
    draw: () => at(36, 36, gust(), 1, turn),
  })),
  {
    name: 'flame',
    width: 120,
    height: 120,
    trim: true,
    draw: () => group(at(36, 106, flame(), 0.8, 8), at(82, 108, flame(), 0.7, 22), at(56, 112, flame(), 1.2, 14)),
  },
];

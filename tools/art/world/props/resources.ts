// What can be gathered. Each has a glint while it is whole, to tell it from scenery.
import { at, ball, dot, flat, form, group, limb, line, oval, RED, rule, times, WHITE, WOOD } from '../../brush';
import { sparkle } from '../../figures/parts/props';
import { crown, type Drawing, shade, stone } from './parts';
import { shrub } from './plants';

const QUARRY = '#d0c8b4';
const ORE = '#6c6468';
const BIRCH = '#c89c68';
const CHARRED = '#94765c';

export const glint = (x: number, y: number): string => sparkle(x, y, 12, '#a87820') + sparkle(x, y, 9.5, '#fff4b8');

const rubble = (colour: string): string =>
  shade(26) + stone(-12, 0, 13, 13, colour) + stone(13, -5, 10, 10, colour) + stone(5, 7, 7, 7, colour);

const shard = (x: number, scale: number, turn: number): string =>
  at(
    x,
    -6,
    form(
      'M-8 0L-11 -42L0 -58L11 -42L8 0Z',
      '#7cd0dc',
      2.2,
      flat('M0 -58L11 -42L8 0H1Z', '#5a8cd0', 0.6) + line('M-5 -42v26', 2.6, WHITE),
    ),
    scale,
    turn,
  );

/** A trunk with the woodcutter's red sash, which marks timber in every land. */
const timber = (bark: string, boughs: string): string =>
  group(
    shade(36),
    limb('M0 0Q2 -40 0 -84', 19, 12, bark),
    times(3, (i) => line(`M${-8 + (i % 2) * 6} ${-12 - i * 19}h10`, 2.4, WOOD)),
    limb('M-9 -38H10', 3, 3, RED),
    line('M8 -38l9 15', 4, RED),
    boughs,
    glint(28, -54),
  );

const bareBoughs = (bark: string, tips: (x: number, y: number) => string): string =>
  group(
    [
      [-34, -104],
      [35, -100],
      [-14, -134],
      [17, -128],
    ].map(([x, y]) => limb(`M0 -72Q${x * 0.8} -80 ${x} ${y}`, 10, 5, bark) + tips(x, y)),
  );

export const RESOURCES = {
  timber: () =>
    timber(
      BIRCH,
      crown(-22, -86, 26, 19, '#86a850') + crown(23, -88, 25, 19, '#86a850') + crown(0, -112, 32, 26, '#b0c462'),
    ),
  charred_timber: () =>
    timber(
      CHARRED,
      bareBoughs(CHARRED, (x, y) => crown(x, y, 13, 9, '#e08838')),
    ),
  snow_timber: () =>
    timber(
      BIRCH,
      bareBoughs(BIRCH, (x, y) => crown(x, y, 19, 11, '#e4eff6')),
    ),
  timber_spent: () =>
    shade(24) +
    form('M-18 2Q-12 -6 -13 -20H13Q12 -6 18 2Q0 8 -18 2Z', BIRCH, 2.2) +
    form(oval(0, -20, 13, 6), '#ecd4a4', 1.8, rule(oval(0, -20, 6, 2.6), 1, WOOD)),
  stone: () =>
    shade(36) +
    stone(4, -8, 25, 46, QUARRY) +
    stone(-17, 4, 18, 26, QUARRY) +
    stone(20, 6, 15, 19, QUARRY) +
    glint(24, -50),
  stone_spent: () => rubble(QUARRY),
  iron: () =>
    shade(36) +
    stone(0, 2, 32, 54, ORE) +
    group(
      [
        [-13, -30],
        [10, -38],
        [14, -13],
        [-9, -9],
      ].map(([x, y]) => at(x, y, form('M-7 2L-3 -6L6 -5L8 3L0 7Z', '#d8885a', 1.5) + dot(-1, -2, 1.6, WHITE))),
    ) +
    glint(26, -52),
  iron_spent: () => rubble(ORE),
  crystal: () =>
    shade(32) +
    shard(-12, 0.75, -28) +
    shard(13, 0.82, 24) +
    shard(0, 1.15, -2) +
    stone(0, 6, 24, 15, ORE) +
    glint(24, -62),
  crystal_spent: () => shard(0, 0.35, 10) + rubble(ORE),
  berries: () =>
    shrub('#4c8460') +
    group(
      [
        [-20, -20],
        [-9, -36],
        [9, -38],
        [21, -19],
        [1, -22],
        [-8, -10],
        [12, -8],
      ].map(([x, y]) => ball(x, y, 5, '#e04848', 1.3)),
    ) +
    glint(28, -46),
  berries_spent: () => at(0, 0, shrub('#869468'), 0.78),
} satisfies Record<string, Drawing>;

import {
  at,
  box,
  BRIGHT,
  cloud,
  dot,
  flame,
  flat,
  flip,
  form,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WOOD,
} from '../../../brush';
import { staggered } from '../../../figures/parts/patterns';
import { character } from '../../../interface/calligraphy';
import { roof } from '../../../scenery/buildings';
import { deadTree } from '../../../scenery/plants';
import { crag } from '../../../scenery/rocks';

const SANDSTONE = '#a8482c';

export function tollWell(): string {
  const bricks = staggered(-60, -58, 6, 4, [24, 15], rule('M0 15V0H24', 1.3));
  const board =
    form(box(-17, -34, 34, 68), '#f0e0b4', 2.2) +
    at(0, -15, character('收', 27, RED)) +
    at(0, 15, character('钱', 27, RED));
  return group(
    crag('M-140 0L-128 -84L-104 -120L-80 -104L-58 -60L-40 0Z', SANDSTONE, '#d8a878'),
    at(-104, -108, deadTree(), 0.7, -10),
    [-46, 46].map((x) => limb(`M${x} -20V-150`, 7, 7, RED)),
    limb('M-54 -122H54', 8, 8, WOOD),
    rule('M0 -122V-96M-11 -88L0 -100L11 -88', 2),
    form('M-13 -90H13L10 -68H-10Z', '#a87444', 2),
    form(box(-56, -58, 112, 58), '#bdb6a2', 2.6, bricks),
    form(oval(0, -58, 56, 9), '#5fb0c8', 2.6),
    at(0, -146, roof(74, 40, '#3f6d6a')),
    limb('M104 0V-70', 4, 4, WOOD),
    at(104, -96, board, 1, 6),
  );
}

const plantain = (): string =>
  limb('M0 0Q4 -30 0 -60', 11, 7, '#7c9a50') +
  group(
    [-74, 70, -38, 36, -4].map((turn) =>
      at(
        0,
        -56,
        form(
          'M0 0C-20 -20 -14 -56 2 -70C18 -52 16 -18 0 0Z',
          '#4f9a54',
          2,
          rule('M0 0L2 -66M1 -20l-12 -10M1 -36l12 -10M1 -44l-10 -9', 1.2),
        ),
        0.85,
        turn,
      ),
    ),
  );

export const plantainCave = (): string =>
  group(
    [
      [-70, -122, 0.9],
      [-34, -160, 0.9],
      [8, -166, 0.86],
      [48, -150, 1],
      [84, -104, 0.8],
    ].map(([x, y, scale]) => at(x, y, flame(), scale)),
    crag(
      'M-136 0L-112 -84L-84 -130L-62 -124L-40 -170L-14 -160L10 -176L34 -152L58 -158L78 -110L104 -100L136 0Z',
      '#7c2c20',
      '#d08858',
    ),
    line('M-40 -164Q-52 -130 -44 -112Q-62 -84 -60 -50', 6, '#ffb040'),
    line('M54 -152Q44 -126 60 -104Q56 -80 68 -56', 6, '#ffb040'),
    form(
      'M-40 0V-56C-40 -108 40 -108 40 -56V0Z',
      '#3f6d6a',
      3,
      rule('M0 -100V0', 2.4) + staggered(-28, -74, 4, 4, [16, 16], dot(0, 0, 2.2, BRIGHT)),
    ),
    at(0, -94, roof(46, 18, '#40363a')),
    at(-92, -14, plantain(), 0.85),
    at(94, -10, plantain(), 0.8),
  );

/** Its relic is stolen, and a rain of blood hangs over it. */
export const darkPagoda = (): string =>
  group(
    times(16, (i) => line(`M${-92 + i * 12} ${-176 + (i % 3) * 16}l-7 26`, 2.4, RED, 0.8)),
    at(-52, -190, cloud('#6a4450', '#2c1c24'), 0.7),
    at(58, -184, flip(cloud('#6a4450', '#2c1c24')), 0.66),
    crag('M-138 0L-122 -62L-98 -84L-78 -50L-50 -40L60 -36L84 -76L108 -96L124 -50L138 0Z', '#6c4c48', '#c8a080'),
    times(6, (i) =>
      at(
        0,
        -16 - i * 30,
        form(box(-36 + i * 4, -24, 72 - i * 8, 26), '#e0b054', 2.4, flat(box(-5, -15, 10, 16), INK)) +
          at(0, -19, roof(56 - i * 6, 12, '#40363a')),
      ),
    ),
    rule(oval(0, -208, 8), 2.4),
  );

import { at, ball, BRIGHT, dot, flat, form, group, limb, oval, RED, rule, times, WOOD } from '../../brush';
import { lantern } from '../../scenery/buildings';
import { type Building, from } from './building';
import { block, bricks, DARK, post, roofing, STONE, TIMBER, yard } from './structure';

const drum = (): string =>
  group(
    limb('M-24 38L0 6L24 38', 4, 4, WOOD),
    ball(0, 0, 33, RED, 2.6),
    times(14, (i) => at(0, 0, dot(0, -29, 1.8, BRIGHT), 1, (i * 360) / 14)),
    form(oval(0, 0, 25), '#f0dcb0', 2),
    times(3, (i) => at(0, 0, flat('M0 0C-12 -2 -12 -18 2 -17C-4 -12 6 -8 0 0Z', RED), 1, i * 120)),
  );

const stick = (x: number, turn: number): string =>
  at(x, -12, limb('M0 0V-34', 2.6, 2.6, WOOD) + ball(0, -36, 6, RED, 1.8), 1, turn);

export const drumTower: Building = {
  front(level) {
    const floor = -30 - level * 14;
    const arch = flat(`M-13 -16V${floor + 20}q13 -14 26 0V-16Z`, DARK);
    const planks = times(9, (i) => rule(`M${i * 12 - 48} -16V${floor}`, 1.1, WOOD));
    return group(
      yard(144, 84, level),
      block(
        0,
        -16,
        112,
        -floor - 16,
        16,
        level === 1 ? TIMBER : STONE,
        level === 1 ? planks : bricks(-66, floor, 7, 5) + arch,
      ),
      at(0, floor - 44, drum()),
      [-46, 46].map((x) => post(x, floor - 2, 90, level)),
      roofing(0, floor - 86, 68, 40, level),
      from(3, level, lantern(-66, floor - 70) + lantern(66, floor - 70)),
      stick(52, -14),
      stick(62, 4),
    );
  },
  height: 176,
};

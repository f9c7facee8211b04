import { at, box, BRIGHT, cloud, form, group, limb, line, oval, RED, rule, times, WOOD } from '../../brush';
import { character } from '../../interface/calligraphy';
import { type Building, from } from './building';
import { block, bricks, PLASTER, STONE, TIMBER, yard } from './structure';

const streamer = (x: number, colour: string, word: string): string =>
  at(
    x,
    -30,
    limb('M0 0V-128', 2.6, 2.6, WOOD) +
      form('M-13 -122H13V-70L0 -78L-13 -70Z', colour, 1.8) +
      at(0, -101, character(word, 21, '#fdf8ec')),
  );

const censer = (): string =>
  group(
    rule('M-6 -22v-18M0 -22v-22M6 -22v-18', 1.8, RED),
    rule('M-10 -6l-3 6M10 -6l3 6', 4),
    form('M-17 -22H17C17 0 -17 0 -17 -22Z', BRIGHT, 2),
    form(oval(0, -22, 18, 4), '#8c7038', 1.8),
  );

export const rainAltar: Building = {
  front(level) {
    const colour = [TIMBER, STONE, PLASTER][level - 1];
    const steps = form(
      box(-16, -48, 32, 36),
      level === 3 ? RED : STONE,
      1.8,
      rule('M-16 -39h32M-16 -30h32M-16 -21h32', 1.2),
    );
    return group(
      yard(144, 92, level),
      block(0, -14, 124, 18, 26, colour, from(2, level, bricks(-66, -32, 7, 2))),
      streamer(-58, '#35629a', '风'),
      streamer(58, RED, '雨'),
      block(0, -42, 84, 18, 22, colour, from(2, level, bricks(-44, -60, 5, 2))),
      steps,
      at(0, -68, censer(), 0.8 + level * 0.12),
      times(3 + level, (i) => line(`M${i * 10 - 8 - level * 5} ${-150 + (i % 2) * 6}l-4 18`, 2.4, '#4c8cc0')),
      at(6, -164, cloud(level === 1 ? '#fdf8ec' : '#b8c8d8'), 0.5 + level * 0.08),
      from(3, level, form('M24 -158l-10 20h8l-6 20l20 -26h-9l8 -14Z', BRIGHT, 1.6)),
    );
  },
  height: 190,
};

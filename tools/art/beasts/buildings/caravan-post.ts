import { at, ball, BRIGHT, form, group, limb, oval, RED, rule, times, WHITE, WOOD } from '../../brush';
import { character } from '../../interface/calligraphy';
import { lantern } from '../../scenery/buildings';
import { type Building, from } from './building';
import { crate, sack } from './goods';
import { block, doors, facade, lattice, roofing, TIMBER, yard } from './structure';

const wheel = (): string =>
  rule(oval(0, 0, 17), 7.5) +
  rule(oval(0, 0, 17), 4, WOOD) +
  times(4, (i) => at(0, 0, rule('M-15 0H15', 2.2, WOOD), 1, i * 45)) +
  ball(0, 0, 4, BRIGHT, 1.6);

const cart = (): string =>
  group(
    limb('M-28 -24L-62 -12', 3, 3, WOOD),
    form('M-30 -34C-34 -82 34 -82 30 -34Z', '#5c84a8', 2.2, rule('M-12 -34V-72M12 -34V-72', 1.4, WHITE, 0.7)),
    block(0, -20, 66, 14, 2, TIMBER),
    at(4, -17, wheel()),
  );

const signpost = (): string =>
  limb('M0 0V-150', 3, 3, WOOD) +
  form(oval(0, -134, 19), RED, 2, rule(oval(0, -134, 16), 1.2, BRIGHT)) +
  at(0, -134, character('驿', 24, WHITE));

export const caravanPost: Building = {
  front: (level) =>
    group(
      yard(144, 92, level),
      facade(-46, 50, 54, level),
      doors(-18, -46, 40),
      lattice(24, -76),
      roofing(0, -96, 66, level === 1 ? 56 : 46, level),
      from(3, level, lantern(62, -84)),
      at(-62, -22, signpost()),
      from(2, level, crate(-50, -10)),
      from(3, level, sack(-48, -36)),
      at(36, -6, cart(), 0.92),
    ),
  height: 178,
};

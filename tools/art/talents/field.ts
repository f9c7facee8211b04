// What the leader adds to the battlefield.
import { at, centred, dot, form, glint, group, limb, line, oval, RED, rule, WHITE, WOOD } from '../brush';
import type { Picture } from '../brush';

const pip = (colour: string): string => form('M0 -23L21 0L0 23L-21 0Z', colour, 4);

const gourd = (): string =>
  at(
    0,
    1,
    group(
      limb('M0 -24V-29', 5, 6, WOOD),
      form(
        'M-4 -23H4C15 -20 15 -8 8 -4C26 2 24 29 0 29C-24 29 -26 2 -8 -4C-15 -8 -15 -20 -4 -23Z',
        '#e8983a',
        2.4,
        line('M-13 18Q-16 8 -8 3', 4, WHITE, 0.8),
      ),
      limb('M-8 -4Q0 -1 8 -4', 2, 2, RED),
      limb('M8 -4Q20 -6 22 6', 1.5, 4, RED),
    ),
    1,
    14,
  );

const tapMark = (): string =>
  group(
    dot(0, 0, 46, WHITE, 0.35),
    rule(oval(0, 0, 45), 5, RED),
    dot(0, 0, 27, WHITE, 0.6),
    form(oval(0, 0, 15), RED, 2.4),
  );

export const FIELD_PICTURES: Picture[] = [
  centred('pip_dark', 56, () => pip('#6f6556')),
  centred('pip_lit', 56, () => pip('#fbd96b')),
  centred('pip_full', 56, () => pip('#f0622e') + glint(0, 0, 18, WHITE)),
  centred('gourd', 72, gourd),
  centred('tap_mark', 100, tapMark),
];

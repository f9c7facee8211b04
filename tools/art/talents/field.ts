// What the leader adds to the battlefield.
import { at, BRIGHT, dot, flat, form, group, limb, line, oval, random, RED, rule, times, WHITE, WOOD } from '../brush';
import type { Picture } from '../brush';
import { centred, glint, star } from '../interface/effects';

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

/** The staff, come down end first, and what that does to the ground. */
function heavyBlow(): string {
  const burst = star(13, 46, () => random(92, 140));
  return group(
    flat(burst, RED, 0.9),
    at(0, 0, flat(burst, BRIGHT), 0.78),
    at(0, 0, flat(burst, WHITE), 0.48),
    times(9, (i) => at(0, 0, at(random(104, 136), 0, form('M0 -7L9 -3L7 7L-6 6Z', '#a8906c', 2)), 1, i * 40)),
    line('M-70 -140Q30 -130 62 -50', 9, WHITE, 0.9),
    limb('M-122 -122L-14 -14', 17, 25, '#d8442e'),
    limb('M-36 -36L-8 -8', 29, 30, BRIGHT),
    limb('M-126 -126L-110 -110', 20, 21, BRIGHT),
  );
}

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
  centred('fx_heavy', 300, heavyBlow),
  centred('tap_mark', 100, tapMark),
];

import { INK, PAPER, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, line } from '../../../brush/strokes';
import { at, flat, group, times } from '../../../brush/svg';

const ear = (hide: string): string =>
  form('M-7 4C-22 -10 -12 -28 0 -32C12 -24 18 -8 7 4Z', hide, 2.8, flat(oval(0, -13, 5, 10), '#d89898'));

/** The three brothers have one skull, turned to the right. Its eye belongs near (-8, -6). */
export const rhinoSkull = (hide: string): string =>
  group(
    at(14, -32, ear(hide), 0.85, 16),
    at(-28, -28, ear(hide), 1, -26),
    form(
      'M-44 -4C-46 -48 20 -50 26 -16Q40 -4 56 4C70 22 56 44 30 46C-10 52 -44 36 -44 -4Z',
      hide,
      3.4,
      line('M-34 4Q-36 22 -20 34', 2.4) + line('M-26 8Q-26 18 -18 24', 2) + flat(oval(44, 26, 30, 24), WHITE, 0.2),
    ),
    flat(oval(49, 16, 4, 5.4), INK),
  );

export const rhinoHorn = (colour: string, pattern: string): string =>
  form('M14 -12Q14 -26 22 -32Q26 -22 28 -10Z', colour, 2.2) +
  form('M26 -4Q44 -26 46 -64Q68 -30 54 6Q38 8 26 -4Z', colour, 3, pattern);

export const rhinoFoot = (x: number, hide: string): string =>
  form(
    `M${x - 26} 0L${x - 21} -30H${x + 21}L${x + 28} 0Z`,
    hide,
    3.4,
    times(3, (i) => form(oval(x - 12 + i * 15, 0, 6.5, 10), PAPER, 1.6)),
  );

import { WHITE } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, line } from '../../../brush/strokes';
import { flat, group, rule } from '../../../brush/svg';
import { whiskers } from '../../../figures/parts/face';

const PINK = '#f0b0b0';

export const mouseEars = (fur: string): string =>
  form(oval(24, -36, 18, 20), fur, 2.6, flat(oval(25, -35, 11, 13), PINK)) +
  form(oval(-28, -30, 23, 24), fur, 2.6, flat(oval(-27, -29, 15, 16), PINK));

/** A pointed face with buck teeth. Its eyes belong at (-4, -2) and (22, -4). */
export const mouseFace = (fur: string, nose: string): string =>
  group(
    form(box(24, 24, 13, 14), WHITE, 1.6, rule('M30.5 24v14', 1.2)),
    form('M-32 0C-34 -38 26 -38 33 -6Q42 4 54 10Q50 26 24 29C0 40 -30 32 -32 0Z', fur, 2.8),
    ball(53, 10, 7, nose, 2),
    line('M4 20Q14 29 30 25', 2.4),
    whiskers(2, 13, 42),
  );

import { BRIGHT, RED, WHITE } from '../../brush/palette';
import { ball, form, limb, line } from '../../brush/strokes';
import { group, rule } from '../../brush/svg';

/** A straight sword, 130 long, gripped at (0, 0). `inlay` is drawn on its blade. */
export const straightSword = (blade: string, inlay = ''): string =>
  group(
    limb('M0 20V-14', 6, 6, RED),
    form('M-8 -18V-112L0 -130L8 -112V-18Z', blade, 2.6, rule('M0 -20V-120', 1.2) + inlay),
    form('M-18 -26Q0 -16 18 -26Q16 -10 0 -10Q-16 -10 -18 -26Z', BRIGHT, 2.2),
    ball(0, 23, 5, BRIGHT, 2),
  );

/** A horsetail whisk, gripped at (0, 0), that falls to the left. */
export const whisk = (): string =>
  group(
    limb('M6 12L-40 -52', 5, 5, '#7a2a24'),
    form(
      'M-38 -54C-60 -92 -104 -66 -100 -14Q-100 10 -110 26Q-88 20 -84 4L-80 18C-62 -10 -84 -56 -44 -48Z',
      WHITE,
      2.4,
      line('M-54 -62Q-92 -60 -90 0', 1.4, '#a8a090'),
    ),
    ball(-41, -53, 6, BRIGHT, 2),
  );

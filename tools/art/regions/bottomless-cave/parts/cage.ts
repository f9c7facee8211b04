import { WHITE } from '../../../brush/palette';
import { form, limb } from '../../../brush/strokes';
import { dot, flat, group, rule, times } from '../../../brush/svg';

/** A domed wicker cage, 44 across and 60 tall, that hangs from (0, 0). */
export const cage = (cloth: string): string =>
  group(
    rule('M0 0V10', 2.4),
    form(
      'M-22 58V30C-22 2 22 2 22 30V58Z',
      '#4a3a34',
      2.2,
      group([-6, 7].map((x) => dot(x, 41, 4.6, WHITE) + dot(x + 1, 41, 2.2))) +
        times(4, (i) => rule(`M${i * 12.6 - 18.5} 10V58`, 2.2, '#d8b46a')) +
        flat('M-24 0H24V28Q12 36 0 28Q-12 36 -24 28Z', cloth),
    ),
    limb('M-22 58H22', 3, 3, '#d8b46a'),
  );

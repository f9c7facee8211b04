import { GOLD, JADE, RED, WHITE } from '../../../brush/palette';
import { random } from '../../../brush/random';
import { box } from '../../../brush/shapes';
import { form } from '../../../brush/strokes';
import { at, flat, rule, times } from '../../../brush/svg';

const COVERS = ['#35508a', RED, GOLD, JADE];

/** A leaning pile of volumes, each 16 thick, resting on (0, 0). */
export const scriptures = (count: number): string =>
  times(count, (i) =>
    at(
      random(-5, 5),
      -i * 16,
      form(
        box(-26, -16, 52, 16),
        COVERS[i % COVERS.length],
        2.2,
        flat(box(-14, -12, 40, 8), WHITE) + rule('M-12 -8H26', 0.8),
      ),
    ),
  );

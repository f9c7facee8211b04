import { GOLD, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { form, line } from '../../brush/strokes';
import { at, dot, group, rule } from '../../brush/svg';

/** The silk that floats round an immortal. */
export const streamer = (d: string, colour: string): string => line(d, 14) + line(d, 9.5, colour);

export const nimbus = (x: number, y: number, r: number, colour: string): string =>
  dot(x, y, r, colour, 0.75) + rule(oval(x, y, r), 2.2, GOLD);

/** A lotus to stand on, 110 across, resting on (0, 0). */
export const lotusThrone = (colour: string): string =>
  group(
    [-66, 66, -36, 36, 0].map((turn) =>
      at(
        turn * 0.32,
        -2 - Math.abs(turn) * 0.08,
        form('M0 2C-20 -4 -12 -20 0 -30C12 -20 20 -4 0 2Z', colour, 2, line('M0 -4V-20', 1.6, WHITE)),
        1,
        turn,
      ),
    ),
  );

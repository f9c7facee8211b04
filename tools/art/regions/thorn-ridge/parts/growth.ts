import { svgPathProperties as PathMeasure } from 'svg-path-properties';
import { at, form, limb, rule, times, WOOD } from '../../../brush';
import { mirrored } from '../../../figures/parts/face';

/** A pointed leaf, 34 long, whose stalk is at (x, y). Unturned, it points right. */
export const leaf = (x: number, y: number, turn: number, colour: string, scale = 1): string =>
  at(x, y, form('M0 0Q14 -13 34 0Q14 11 0 0Z', colour, 1.8, rule('M0 0H26', 1)), scale, turn);

/** A stem along a path, with thorns on either side in turn. */
export function briar(d: string, width: number, colour: string): string {
  const path = new PathMeasure(d);
  const thorns = times(Math.floor(path.getTotalLength() / 15), (i) => {
    const { x, y, tangentX, tangentY } = path.getPropertiesAtLength(i * 15 + 10);
    const turn = (Math.atan2(tangentY, tangentX) * 180) / Math.PI + (i % 2) * 180;
    return at(x, y, form(`M-5 0L2 ${-width - 7}L5 0Z`, '#e8d0a0', 1.4), 1, turn);
  });
  return thorns + limb(d, width, width * 0.5, colour);
}

/** About 60 across. */
export const persimmon = (colour: string, pattern = ''): string =>
  form('M0 -22C30 -32 40 22 4 24C-40 26 -32 -32 0 -22Z', colour, 2, pattern) +
  mirrored(leaf(0, -23, 14, '#4c6a3c', 0.7) + leaf(0, -23, 56, '#4c6a3c', 0.42)) +
  limb('M0 -23Q0 -30 5 -33', 2, 1.5, WOOD);

import { svgPathProperties as PathMeasure } from 'svg-path-properties';
import { INK, mix } from '../../brush/palette';
import { type Point, polygon } from '../../brush/shapes';
import { form } from '../../brush/strokes';
import { flat, rule, times } from '../../brush/svg';

export interface Hide {
  back: string;
  belly: string;
  /** Of the spines along the back, if there are any. */
  crest?: string;
}

/**
 * A scaled body along a path that runs from the neck to the tail and does not cross itself.
 * `widths` are spread evenly along it. Where the path runs downwards, the belly is on the right.
 */
export function serpent(d: string, widths: readonly number[], { back, belly, crest }: Hide): string {
  const path = new PathMeasure(d);
  const length = path.getTotalLength();
  const scaleSize = Math.max(...widths) / 4.4;
  const rings = Math.round(length / scaleSize);

  /** A point on the skin: `across` runs from -1 on the back to 1 on the belly. */
  const skin = (ring: number, across: number): Point => {
    const t = Math.min(ring / rings, 1);
    const place = t * (widths.length - 1);
    const from = widths[Math.floor(place)];
    const radius = (from + (widths[Math.ceil(place)] - from) * (place % 1)) / 2;
    // Both ends are rounded, so that a coil seems to turn away behind itself.
    const pastShoulder = Math.max(0, radius - Math.min(t, 1 - t) * length);
    const reach = across * Math.sqrt(radius ** 2 - pastShoulder ** 2);
    const { x, y, tangentX, tangentY } = path.getPropertiesAtLength(t * length);
    return [x + tangentY * reach, y - tangentX * reach];
  };
  const edge = (across: number): Point[] => Array.from({ length: rings * 3 + 1 }, (_, i) => skin(i / 3, across));
  const band = (from: number, to: number): string => polygon([...edge(from), ...edge(to).reverse()]);

  const scales = times(rings, (i) => {
    const arcs = times(3, (j) => {
      const start = -1.1 + j * 0.44 + (i % 2) * 0.22;
      return `M${skin(i, start)}Q${skin(i + 1.1, start + 0.22)} ${skin(i, start + 0.44)}`;
    });
    return rule(arcs, 1.4, mix(back, INK, 0.4));
  });
  const plates = times(rings, (i) => rule(`M${skin(i, 0.3)}L${skin(i, 1)}`, 1.5, mix(belly, INK, 0.45)));
  const spines = crest
    ? times(Math.floor(rings / 2), (i) =>
        form(polygon([skin(i * 2, -0.8), skin(i * 2 + 1.7, -1.65), skin(i * 2 + 2, -0.8)]), crest, 2.4),
      )
    : '';
  return spines + form(band(-1, 1), back, 3.2, scales + flat(band(0.3, 1), belly) + plates);
}

import { INK, mix, oval, wash, WHITE } from '../brush';
import { silhouette } from '../interface/silhouette';

/** What an icon shows, centred on (0, 0) and about 70 across. */
export type Subject = () => string;

const SIZE = 66;

/** A silhouette, inked round and washed from one colour down to another. */
export function tinted(name: string, top: string, bottom: string): Subject {
  return () => {
    const shape = (colour: string): string => silhouette(name, 0, 0, SIZE, colour);
    const paint = wash(oval(0, 0, 60, 48), [0.1, mix(top, WHITE, 0.2)], [0.35, top], [0.85, bottom]);
    return (
      `<g stroke="${INK}" stroke-width="34" stroke-linejoin="round">${shape(INK)}</g>` +
      `<mask id="${name}">${shape('#ffffff')}</mask><g mask="url(#${name})">${paint}</g>`
    );
  };
}

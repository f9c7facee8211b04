import { FIGURE_SIZE, frameNameOf, puppetSheet } from '../../../assets/scripts/data/puppets';
import type { Picture, Sheet } from '../brush';
import type { Figure } from '../figures/figure';
import { cutUp } from './cut';

export const onSquare = (name: string, draw: () => string): Picture => ({
  name,
  width: FIGURE_SIZE,
  height: FIGURE_SIZE,
  trim: true,
  draw,
});

/** A sheet for each, so that only those on stage are loaded. A figure is cut only if its sheet is baked. */
export const puppetSheets = (figures: readonly (readonly [id: string, figure: Figure])[]): Sheet[] =>
  figures.map(([id, figure]) => ({
    path: puppetSheet(id),
    get pictures() {
      return cutUp(id, figure).map(({ layer, svg }) => onSquare(frameNameOf(layer), () => svg));
    },
  }));

import { at } from './svg';

/** One sprite frame. */
export interface Picture {
  name: string;
  width: number;
  height: number;
  /** The SVG body, in a box from (0, 0) to (width, height). */
  draw: () => string;
  /** Insets of a nine-sliced sprite. */
  border?: { top: number; bottom: number; left: number; right: number };
  /** Whether the atlas may leave out the clear margin. */
  trim?: boolean;
}

/** Pictures that are packed into one atlas. */
export interface Sheet {
  /** In its bundle (see data/bundles.ts), without an extension. */
  path: string;
  pictures: Picture[];
}

/** A picture that is drawn around its centre. */
export const centred = (name: string, width: number, draw: () => string, height = width): Picture => ({
  name,
  width,
  height,
  draw: () => at(width / 2, height / 2, draw()),
});

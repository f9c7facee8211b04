import { icons } from '@iconify-json/game-icons';
import { at } from '../brush';

const SOURCE_SIZE = 512;

/** An icon from game-icons.net, under CC BY 3.0, centred on a point. */
export function silhouette(name: string, x: number, y: number, size: number, colour: string): string {
  if (!(name in icons.icons)) throw new Error(`game-icons has no icon called ${name}.`);
  return at(x - size / 2, y - size / 2, icons.icons[name].body.replaceAll('currentColor', colour), size / SOURCE_SIZE);
}

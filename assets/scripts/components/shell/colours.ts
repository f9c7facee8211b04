import { Color } from 'cc';
import { PALETTE, type Hue } from '../../data/palette';

const made = new Map<string, Color>();

export function hexColour(hex: string): Readonly<Color> {
  let colour = made.get(hex);
  if (!colour) {
    colour = new Color().fromHEX(hex);
    made.set(hex, colour);
  }
  return colour;
}

export function hue(name: Hue): Readonly<Color> {
  return hexColour(PALETTE[name]);
}

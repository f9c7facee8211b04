import { at, type Picture, type Sheet } from '../brush';
import { FRONTS, SCENES } from './scenes';
import { SEASON_SHEET } from './seasons';

const SCALE = 0.7;

function picture(name: string, draw: () => string, trim: boolean): Picture {
  return { name, width: 672, height: 448, trim, draw: () => at(0, 0, draw(), SCALE) };
}

export const ENDING_SHEETS: Sheet[] = [
  {
    path: 'ending/scenery',
    pictures: [
      ...Object.entries(SCENES).map(([name, draw]) => picture(name, draw, false)),
      ...Object.entries(FRONTS).map(([name, draw]) => picture(`${name}_front`, draw, true)),
    ],
  },
  SEASON_SHEET,
];

import { FOLK } from '../../../../assets/scripts/data/world/folk';
import { at, type Picture } from '../../brush';
import type { Figure } from '../../figures/figure';
import { portrait, type PortraitFrame, RARITY_FRAMES } from '../../figures/portrait';
import { figureOf } from './parts';
import { PEOPLE } from './people';

const FIGURE_SIZE = 160;
const FEET_Y = 154;
const PORTRAIT_SIZE = 156;
const PORTRAIT_ZOOM = 1.5;
const FRAME: PortraitFrame = { ...RARITY_FRAMES.common, rim: '#d9bf86', ground: ['#c4d4bc', '#c4d4bc'] };

export function folkPictures(id: string, figure: Figure): Picture[] {
  return [
    {
      name: id,
      width: FIGURE_SIZE,
      height: FIGURE_SIZE,
      trim: true,
      draw: () => at(FIGURE_SIZE / 2, FEET_Y, figure.body(), figure.scale),
    },
    {
      name: `${id}_portrait`,
      width: PORTRAIT_SIZE,
      height: PORTRAIT_SIZE,
      draw: () => at(PORTRAIT_SIZE / 2, PORTRAIT_SIZE / 2, portrait(figure, FRAME), PORTRAIT_ZOOM),
    },
  ];
}

export const FOLK_PICTURES = FOLK.flatMap((id) => folkPictures(id, figureOf(PEOPLE[id])));

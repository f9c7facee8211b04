import { SCENERY, type PictureId } from '../../../assets/scripts/data/story/pictures';
import { at, type Picture, type Sheet } from '../brush';
import { folkPictures } from '../world/folk';
import { figureOf } from '../world/folk/parts';
import { propPictures } from '../world/props';
import { FAR_PEOPLE } from './folk';
import { FAR_DRAWINGS } from './props';
import { WIND_PICTURES } from './props/wind';
import { CART_SCENES } from './scenes/cart';
import { FIRST_BOOK_SCENES } from './scenes/firstBook';
import { MIRROR_SCENES } from './scenes/mirror';
import { SCARLET_SCENES } from './scenes/scarlet';

const SCALE = 0.7;
const SCENES = { ...FIRST_BOOK_SCENES, ...CART_SCENES, ...SCARLET_SCENES, ...MIRROR_SCENES };

const scene = (name: PictureId): Picture => ({
  name,
  width: 672,
  height: 448,
  draw: () => at(0, 0, SCENES[name](), SCALE),
});

export const STORY_SHEETS: Sheet[] = [
  ...Object.entries(SCENERY).map(([path, names]) => ({ path, pictures: names.map(scene) })),
  { path: 'story/props', pictures: [...propPictures(FAR_DRAWINGS), ...WIND_PICTURES] },
  {
    path: 'story/folk',
    pictures: Object.entries(FAR_PEOPLE).flatMap(([id, person]) => folkPictures(id, figureOf(person))),
  },
];

import { HERO_IDS, HEROES, type HeroId, LEADER } from '../../../assets/scripts/data/heroes';
import type { Picture, Sheet } from '../brush/picture';
import { heroFigure } from './heroes';
import { avatarPicture, fighterPictures } from './pictures';
import { RARITY_FRAMES } from './portrait';

const heroPictures = (id: HeroId): Picture[] =>
  fighterPictures(id, heroFigure(id), 'right', RARITY_FRAMES[HEROES[id].rarity]);

export const HERO_SHEET: Sheet = {
  path: 'atlases/heroes',
  pictures: [...HERO_IDS.flatMap(heroPictures), avatarPicture(heroFigure(LEADER))],
};

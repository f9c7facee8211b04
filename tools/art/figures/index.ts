import { ENEMY_IDS, type EnemyId } from '../../../assets/scripts/data/enemies';
import { HERO_IDS, HEROES, type HeroId, LEADER } from '../../../assets/scripts/data/heroes';
import type { Picture, Sheet } from '../brush/picture';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import type { Figure } from './figure';
import { HERO_FIGURES } from './heroes';
import { avatarPicture, fighterPictures } from './pictures';
import { BOSS_FRAME, ENEMY_FRAME, RARITY_FRAMES } from './portrait';

const ENEMY_FIGURES: Record<EnemyId, Figure> = { ...ORDINARY_FIGURES, ...BOSS_FIGURES };

const heroPictures = (id: HeroId): Picture[] =>
  fighterPictures(id, HERO_FIGURES[id], 'right', RARITY_FRAMES[HEROES[id].rarity]);

const enemyPictures = (id: EnemyId): Picture[] =>
  fighterPictures(id, ENEMY_FIGURES[id], 'left', id in BOSS_FIGURES ? BOSS_FRAME : ENEMY_FRAME);

export const FIGURE_SHEETS: Sheet[] = [
  { path: 'atlases/heroes', pictures: [...HERO_IDS.flatMap(heroPictures), avatarPicture(HERO_FIGURES[LEADER])] },
  { path: 'regions/tang_frontier/enemies', pictures: ENEMY_IDS.flatMap(enemyPictures) },
];

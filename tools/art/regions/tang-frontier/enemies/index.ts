import { bambooViper } from './bamboo-viper';
import { crowScout } from './crow-scout';
import { hillWolf } from './hill-wolf';
import { lanternGhost } from './lantern-ghost';
import { mushroomSprite } from './mushroom-sprite';
import { roadBandit } from './road-bandit';
import { sandRat } from './sand-rat';
import { shrimpSoldier } from './shrimp-soldier';
import { toadImp } from './toad-imp';

export const ORDINARY_FIGURES = {
  hill_wolf: hillWolf,
  toad_imp: toadImp,
  road_bandit: roadBandit,
  shrimp_soldier: shrimpSoldier,
  lantern_ghost: lanternGhost,
  bamboo_viper: bambooViper,
  mushroom_sprite: mushroomSprite,
  crow_scout: crowScout,
  sand_rat: sandRat,
};

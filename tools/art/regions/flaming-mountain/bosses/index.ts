import { bullDemonKing } from './bull-demon-king';
import { catfishBenbo } from './catfish-benbo';
import { immortalRuyi } from './immortal-ruyi';
import { jadeFacedFox } from './jade-faced-fox';
import { nineHeadedBird } from './nine-headed-bird';
import { pipaScorpion } from './pipa-scorpion';
import { princessIronFan } from './princess-iron-fan';
import { sixEaredMacaque } from './six-eared-macaque';
import { wanshengDragon } from './wansheng-dragon';

export const BOSS_FIGURES = {
  bull_demon_king: bullDemonKing,
  catfish_benbo: catfishBenbo,
  immortal_ruyi: immortalRuyi,
  jade_faced_fox: jadeFacedFox,
  nine_headed_bird: nineHeadedBird,
  pipa_scorpion: pipaScorpion,
  princess_iron_fan: princessIronFan,
  six_eared_macaque: sixEaredMacaque,
  wansheng_dragon: wanshengDragon,
};

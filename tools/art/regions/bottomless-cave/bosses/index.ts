import { bhikkhuFoxQueen } from './bhikkhu-fox-queen';
import { fallenBell } from './fallen-bell';
import { goldNoseMouse } from './gold-nose-mouse';
import { hiddenMistLeopard } from './hidden-mist-leopard';
import { monkCountingKing } from './monk-counting-king';
import { nineHeadedLion } from './nine-headed-lion';
import { rakeFeastLion } from './rake-feast-lion';
import { riceMountainHen } from './rice-mountain-hen';
import { whiteDeerElder } from './white-deer-elder';

export const BOSS_FIGURES = {
  bhikkhu_fox_queen: bhikkhuFoxQueen,
  fallen_bell: fallenBell,
  gold_nose_mouse: goldNoseMouse,
  hidden_mist_leopard: hiddenMistLeopard,
  monk_counting_king: monkCountingKing,
  nine_headed_lion: nineHeadedLion,
  rake_feast_lion: rakeFeastLion,
  rice_mountain_hen: riceMountainHen,
  white_deer_elder: whiteDeerElder,
};

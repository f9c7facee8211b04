import { abbotGoldpool } from './abbot-goldpool';
import { banditChief } from './bandit-chief';
import { blackBear } from './black-bear';
import { generalYin } from './general-yin';
import { hermitOx } from './hermit-ox';
import { masterLingxu } from './master-lingxu';
import { oldFloodDragon } from './old-flood-dragon';
import { whiteScholar } from './white-scholar';
import { yellowWindKing } from './yellow-wind-king';

export const BOSS_FIGURES = {
  general_yin: generalYin,
  hermit_ox: hermitOx,
  bandit_chief: banditChief,
  old_flood_dragon: oldFloodDragon,
  abbot_goldpool: abbotGoldpool,
  white_scholar: whiteScholar,
  master_lingxu: masterLingxu,
  black_bear: blackBear,
  yellow_wind_king: yellowWindKing,
};

import { falseWujiKing } from './false-wuji-king';
import { goldHorn } from './gold-horn';
import { mistInCloud } from './mist-in-cloud';
import { nineTailedDame } from './nine-tailed-dame';
import { redBoy } from './red-boy';
import { silverHorn } from './silver-horn';
import { slyDevil } from './sly-devil';
import { uncleFoxSeven } from './uncle-fox-seven';
import { wilyWorm } from './wily-worm';

export const BOSS_FIGURES = {
  false_wuji_king: falseWujiKing,
  gold_horn: goldHorn,
  mist_in_cloud: mistInCloud,
  nine_tailed_dame: nineTailedDame,
  red_boy: redBoy,
  silver_horn: silverHorn,
  sly_devil: slyDevil,
  uncle_fox_seven: uncleFoxSeven,
  wily_worm: wilyWorm,
};

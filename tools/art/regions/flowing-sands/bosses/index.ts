import { immortalZhenyuan } from './immortal-zhenyuan';
import { ladyWhiteBone } from './lady-white-bone';
import { lunchMaiden } from './lunch-maiden';
import { noviceQingfeng } from './novice-qingfeng';
import { pagodaOwl } from './pagoda-owl';
import { siltCatfish } from './silt-catfish';
import { sunkenFerryman } from './sunken-ferryman';
import { widowJia } from './widow-jia';
import { yellowRobe } from './yellow-robe';

export const BOSS_FIGURES = {
  immortal_zhenyuan: immortalZhenyuan,
  lady_white_bone: ladyWhiteBone,
  lunch_maiden: lunchMaiden,
  novice_qingfeng: noviceQingfeng,
  pagoda_owl: pagodaOwl,
  silt_catfish: siltCatfish,
  sunken_ferryman: sunkenFerryman,
  widow_jia: widowJia,
  yellow_robe: yellowRobe,
};

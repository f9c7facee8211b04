import type { HeroId } from '../../../../assets/scripts/data/heroes';
import type { Figure } from '../figure';
import { bajie } from './bajie';
import { changE } from './chang-e';
import { dragonGirl } from './dragon-girl';
import { dragonHorse } from './dragon-horse';
import { earthGod } from './earth-god';
import { erlang } from './erlang';
import { gaoCuilan } from './gao-cuilan';
import { guanyin } from './guanyin';
import { hunterLiu } from './hunter-liu';
import { laozi } from './laozi';
import { liJing } from './li-jing';
import { lingji } from './lingji';
import { monkeyMarshal } from './monkey-marshal';
import { muzha } from './muzha';
import { nezha } from './nezha';
import { roosterStar } from './rooster-star';
import { shaWujing } from './sha-wujing';
import { taibai } from './taibai';
import { tangMonk } from './tang-monk';
import { thunderLord } from './thunder-lord';
import { turtleMinister } from './turtle-minister';
import { windGranny } from './wind-granny';
import { woodcutter } from './woodcutter';
import { wukong } from './wukong';

export const HERO_FIGURES: Record<HeroId, Figure> = {
  bajie,
  chang_e: changE,
  dragon_girl: dragonGirl,
  dragon_horse: dragonHorse,
  earth_god: earthGod,
  erlang,
  gao_cuilan: gaoCuilan,
  guanyin,
  hunter_liu: hunterLiu,
  laozi,
  li_jing: liJing,
  lingji,
  monkey_marshal: monkeyMarshal,
  muzha,
  nezha,
  rooster_star: roosterStar,
  sha_wujing: shaWujing,
  taibai,
  tang_monk: tangMonk,
  thunder_lord: thunderLord,
  turtle_minister: turtleMinister,
  wind_granny: windGranny,
  woodcutter,
  wukong,
};

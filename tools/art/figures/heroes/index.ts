import type { HeroId } from '../../../../assets/scripts/data/heroes';
import type { Figure } from '../figure';
import { bajie } from './bajie';
import { dragonHorse } from './dragon-horse';
import { earthGod } from './earth-god';
import { hunterLiu } from './hunter-liu';
import { nezha } from './nezha';
import { shaWujing } from './sha-wujing';
import { tangMonk } from './tang-monk';
import { wukong } from './wukong';

export const HERO_FIGURES: Record<HeroId, Figure> = {
  wukong,
  tang_monk: tangMonk,
  hunter_liu: hunterLiu,
  earth_god: earthGod,
  bajie,
  dragon_horse: dragonHorse,
  sha_wujing: shaWujing,
  nezha,
};

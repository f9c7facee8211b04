// The beast on the road. It is no target and strikes no plain blows: it only casts, by the fight's clock.
import { give, heal, hit, mark, shield } from '../actions';
import type { Action } from '../effects';
import type { SpeciesId } from '../wilds/species';

export const ROAD_BEAST = {
  /** Its attack, as a share of the party's DPS. This is the one number that sets its raw strength. */
  attackPercent: 100,
  firstMs: 2000,
  everyMs: 8000,
  /** For the one-tap choice, in percent of attack: a blow at every foe counts so many times, and a trait of the road so much. */
  sweepTimes: 1.5,
  traitWorth: 15,
} as const;

/** What each species' skill does on the road. Percentages of attack are of the party's DPS. */
export const ROAD_SKILLS: Record<SpeciesId, readonly Action[]> = {
  peach_hare: [hit('foe', 70, 20)],
  cloud_ram: [hit('foes', 25), mark('foes', 'stun', 500)],
  iron_mole: [hit('foe', 50), give('foe', 'exposed', 5, 800)],
  rake_boar: [hit('foe', 90)],
  lantern_moth: [hit('foes', 30), give('foes', 'blind', 30, 1000)],
  axe_mantis: [hit('foe', 90, 8)],
  gourd_monkey: [hit('foe', 60, 35)],
  ferry_turtle: [hit('foe', 35), shield('allies', 10)],
  gale_eagle: [hit('weakest_foe', 100)],
  moon_fox: [hit('foe', 70), heal('weakest_ally', 30)],
  ember_toad: [hit('foes', 35), give('foes', 'burn', 5, 800)],
  crag_gecko: [hit('foes', 45), mark('foes', 'stun', 300)],
  lute_scorpion: [hit('foe', 60), give('foe', 'poison', 5, 2000)],
  blaze_dragon: [hit('foe', 80), give('foe', 'burn', 5, 1000)],
  frost_yak: [hit('foe', 50), give('foe', 'slow', 20, 1000)],
  ginseng_imp: [heal('allies', 20)],
  snow_lion: [hit('foes', 60)],
  aurora_qilin: [hit('foes', 35), give('allies', 'haste', 8, 3000)],
  brocade_pheasant: [hit('foes', 45), give('foes', 'blind', 30, 2000)],
  dream_tapir: [hit('foe', 70), mark('foe', 'silence', 4000)],
  fire_rat: [hit('foe', 75), give('foe', 'burn', 5, 2000), { kind: 'cleanse', target: 'weakest_ally' }],
  ice_silkworm: [hit('foe', 70), give('foe', 'slow', 20, 2000), mark('foe', 'soaked', 2000)],
  dragon_turtle: [hit('foe', 105), shield('allies', 12)],
  winged_lion: [hit('foes', 65), give('foes', 'exposed', 5, 1500)],
};

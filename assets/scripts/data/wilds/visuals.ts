// How a fight in a land looks. It is drawn with the road's pictures, and played by the same `EffectLayer`.
import type { ElementId } from '../elements';
import type { Visual, WeaponId as Trail } from '../visuals';
import { ripple, rising, shock, spray, TINTS } from '../visuals/families';
import { DROP, FEET, fly, POP, put, SPROUT, target } from '../visuals/strokes';
import type { WeaponId } from './kit';
import type { MoveId } from './moves';
import type { BeastElement } from './species';

const TILE_MS = [0, 520] as const;
const KNEE = target(0, 0, 40);

/** Out of the ground, out of the sky, or turning in the air. */
const sprouts = (picture: string, size: number): Visual => [
  put(picture, FEET, TILE_MS, { ...SPROUT, fits: undefined, size }),
];
const falls = (picture: string, size: number): Visual => [
  fly(picture, target(0, -40, 240), KNEE, TILE_MS, { ...DROP, size }),
];
const whirls = (picture: string, size: number, tint?: string): Visual => [
  put(picture, KNEE, TILE_MS, { size: [size / 3, size], turn: [-150, 0], ease: 'out', tint }),
];
const pops = (picture: string, size: number, tint?: string): Visual => [
  put(picture, KNEE, TILE_MS, { ...POP, size: [size / 3, size], tint }),
];

/** What each move leaves on a tile that it strikes. */
export const STRIKE_LOOKS: Record<MoveId, Visual> = {
  peach_stone: pops('wood_hit', 0.8),
  wool_nap: pops('puff', 1.2),
  burrow: sprouts('earth_surge', 0.7),
  rake_charge: falls('rake', 0.55),
  dazzle: pops('sun', 0.7),
  cross_chop: whirls('cut', 1, TINTS.metal),
  gourd_volley: falls('gourd', 0.9),
  shell_ward: sprouts('shell', 0.7),
  dive: sprouts('twister', 0.7),
  moon_sip: pops('moon', 0.7),
  belly_flop: pops('fire_hit', 0.8),
  tail_sweep: whirls('swing', 1, TINTS.earth),
  sour_note: pops('venom_burst', 0.65),
  flame_whirl: whirls('wheel', 0.8),
  cold_shoulder: sprouts('ice', 0.65),
  root_tonic: [],
  avalanche: falls('earth_mote', 2.2),
  sky_ribbon: pops('gust', 1.1, TINTS.water),
  full_plumage: whirls('feather', 1.3),
  dream_eater: pops('snore', 1.6),
  fire_wash: sprouts('fire_surge', 0.6),
  cold_thread: pops('web', 0.8, TINTS.water),
  stele_drop: falls('weight', 0.7),
  evil_begone: falls('spell', 1.2),

  pitchfork: sprouts('metal_surge', 0.65),
  stamp: pops('earth_hit', 0.8),
  stampede: pops('hoof', 1, TINTS.earth),
  hay_rain: falls('sheaf', 1.3),
  grasping_roots: sprouts('roots', 0.6),
  growth_rings: sprouts('wood_surge', 0.6),
  root_maze: pops('brambles', 0.55),
  slag_spit: falls('fire_hit', 0.75),
  furnace_door: sprouts('fire_surge', 0.7),
  backdraught: sprouts('true_fire', 1.3),
  snowflake: whirls('snowflake', 2),
  icefall: falls('ice', 0.6),
  deep_winter: sprouts('ice', 0.7),
  second_helping: falls('bowl', 0.9),
  petal_fall: falls('lotus_pink', 0.9),
  hammer_and_tongs: pops('metal_hit', 1),
  whiteout: pops('mist', 0.8),
};

/** The road has no wind, whose blows take the look and the sound of water. */
export function familyOf(element: BeastElement): ElementId {
  return element === 'wind' ? 'water' : element;
}

export const WEAPON_TRAILS: Record<WeaponId, Trail> = {
  knotted_club: 'staff',
  flint_spear: 'spear',
  iron_glaive: 'blade',
  crystal_bow: 'bow',
};

export const LAND_LOOKS = {
  chips: [spray('earth_mote', 3, 0)],
  caught: [shock(TINTS.metal, 0), spray('star', 6, 0)],
  lured: [ripple(TINTS.metal, 0, 1.4), rising('star', 5, 0)],
  rallied: [ripple(TINTS.fire, 0, 1.6), put('temper', target(0.9, 110), [0, 900], POP)],
  spoilt: [fly('bowl', target(0.5), target(0, 190), [0, 700], { lob: 120, turn: [0, -200], size: 1.2 })],
};

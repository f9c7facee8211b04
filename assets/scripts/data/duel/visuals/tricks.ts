// The foes' moves.
import { COMMON, FAMILIES } from '../../visuals';
import { hit, ripple, rising, shock, spray, surge, TINTS } from '../../visuals/families';
import {
  caster,
  CHEST,
  DROP,
  FEET,
  fly,
  HAND,
  POP,
  put,
  SHOT,
  SPROUT,
  target,
  type Stroke,
} from '../../visuals/strokes';
import type { TrickId } from '../tricks';
import type { MoveLook } from './look';
import { PARTY_LOOKS } from './skills';

const SOOT = '#4c4854';

const thrown = (picture: string, copies = 1, tint?: string): Stroke =>
  fly(picture, HAND, CHEST, [100, 260], { ...SHOT, copies, gapMs: 50, scatter: [16, 30], tint });
const struck = (picture: string, tint?: string): Stroke => put(picture, CHEST, [280, 380], { ...POP, tint });
const dropped = (picture: string): Stroke =>
  fly(picture, target(1, 0, 240), target(0.6), [60, 660], { ...DROP, arrives: 0.45 });
const billow = (picture: string, tint?: string): Stroke =>
  fly(picture, HAND, CHEST, [0, 760], {
    copies: 2,
    gapMs: 90,
    scatter: [30, 40],
    size: [0.3, 0.9],
    ease: 'out',
    opacity: 0.85,
    tint,
  });
const peal = put('ring', HAND, [0, 420], { copies: 3, gapMs: 110, size: [0.2, 1.4], ease: 'out', tint: TINTS.venom });
const cloud = put('storm_cloud', target(1, 0, 170), [0, 900], { ...POP, size: [0.5, 1.4] });
const sip = fly('blood', CHEST, caster(0.6), [380, 420], { copies: 3, gapMs: 60, lob: 50 });

export const TRICK_LOOKS: Record<TrickId, MoveLook> = {
  howl: { family: 'fire', once: [put('word_ha', caster(0.8, 80), [0, 700], { ...POP, reads: true })] },
  wind_up: {
    each: [
      fly('gust', target(0.6, 190), target(0.6, 50), [0, 420], {
        copies: 4,
        gapMs: 110,
        scatter: [10, 50],
        aims: true,
      }),
    ],
  },
  belly_burst: {
    family: 'earth',
    once: [put('ring', caster(0.4), [60, 520], { copies: 2, gapMs: 120, size: [0.4, 4], tint: TINTS.earth })],
    each: [hit('earth')],
  },
  venom: { family: 'wood', each: [struck('fang'), rising('bubble', 3, 380, TINTS.venom)] },
  tonic: {
    family: 'wood',
    each: [fly('pill', HAND, target(0.6), [40, 320], { lob: 110, size: 1.4 }), ripple(TINTS.wood)],
  },
  spores: { family: 'wood', each: [billow('puff', TINTS.wood)] },
  peck: { family: 'metal', each: [thrown('feather'), struck('fracture')] },
  cheap_shot: {
    family: 'wood',
    each: [
      put('rod', target(0.7, -150), [120, 520], { turn: [100, 0], ease: 'in', arrives: 0.46, size: 0.7 }),
      spray('star', 3),
    ],
  },
  close_ranks: PARTY_LOOKS.defend,
  paper_gag: { family: 'wood', each: [thrown('spell'), { ...struck('stamp_shut'), reads: true }] },
  ghost_fire: { family: 'fire', each: [fly('true_fire', HAND, CHEST, [40, 340], { lob: 80, size: 0.8 }), hit('fire')] },
  sand_kick: { family: 'earth', each: [thrown('earth_mote', 5), hit('earth')] },
  swoop: { family: 'metal', each: [{ ...struck('claws', TINTS.fire), size: [0.6, 1.7] }, shock(TINTS.fire)] },
  double_jab: { family: 'metal', each: [thrown('thrust', 2, TINTS.metal), hit('metal')] },
  ink_cloud: { family: 'water', each: [billow('mist', SOOT)] },
  clam_up: { family: 'water', each: [put('ice', FEET, [100, 700], { ...SPROUT, size: 0.7 })] },
  pearl_shot: { family: 'water', each: [{ ...thrown('pill'), size: 2 }, hit('water', 360, 1.4)] },
  leech: { family: 'water', each: [struck('fang'), sip] },
  whip_crack: {
    family: 'wood',
    each: [fly('chain', HAND, CHEST, [140, 400], { aims: true, arrives: 0.55 }), hit('wood')],
  },
  cold_douse: { family: 'water', each: FAMILIES.water.storm },
  hot_oil: {
    family: 'fire',
    each: [
      thrown('water_mote', 4, TINTS.metal),
      put('slick', FEET, [320, 560], { ...POP, size: [0.2, 0.7] }),
      rising('fire_mote', 3),
    ],
  },
  good_guess: { family: 'wood', each: [put('eye', target(1, 0, 30), [0, 700], POP), struck('target'), hit('wood')] },
  gong_beat: { family: 'metal', once: [peal], each: [shock(TINTS.metal), spray('star', 4)] },
  sandbag: { family: 'earth', each: [{ ...dropped('sack'), size: 0.8 }, hit('earth')] },

  black_tassel: { family: 'metal', each: [{ ...thrown('thrust', 1, SOOT), size: 1.6 }, hit('metal')] },
  black_wind: {
    family: 'wood',
    each: [
      fly('twister', caster(0, 40), target(0, 60), [0, 820], { size: [0.5, 1.1], arrives: 0.6, tint: SOOT }),
      spray('wood_mote', 4),
    ],
  },
  winded: {
    each: [fly('puff', target(0.6, 50), target(0.5, 130), [0, 500], { copies: 3, gapMs: 160, size: [0.2, 0.6] })],
  },

  three_guises: {
    family: 'water',
    each: [put('mist', CHEST, [60, 760], { copies: 4, spray: 150, size: 1.1, ease: 'out', tint: TINTS.venom })],
  },
  marrow_feast: { family: 'water', each: [put('maw', CHEST, [120, 620], { ...POP, turn: [0, 300] }), sip] },
  bone_needles: { family: 'metal', each: [thrown('thorn', 4), spray('skull', 2)] },

  ice_armour: { family: 'water', each: [put('ice', FEET, [100, 800], SPROUT), spray('snowflake', 6)] },
  lotus_hammer: { family: 'water', each: [{ ...dropped('lotus_pink'), size: 1.5 }, hit('water', 360, 1.3)] },
  river_flood: {
    family: 'water',
    once: [fly('wave', caster(0, 20, -80), target(0, 80, -80), [0, 860], { size: [0.8, 1.7], arrives: 0.7 })],
    each: [surge('water')],
  },

  hired_rain: { family: 'water', once: [cloud], each: FAMILIES.water.storm },
  hired_thunder: {
    family: 'metal',
    once: [cloud],
    each: [
      put('lightning', target(0.85), [300, 340], { tall: [0.4, 1.2], ease: 'out', arrives: 0.2 }),
      hit('metal', 360, 1.3),
    ],
  },
  put_together: {
    family: 'wood',
    each: [thrown('spell', 3), put('trigrams', CHEST, [200, 700], { ...POP, turn: [0, 120] }), ...COMMON.dust],
  },

  pull_cotton: {
    family: 'metal',
    each: [fly('puff', HAND, caster(0, 170), [0, 700], { lob: 120, size: 0.5, turn: [0, 300] })],
  },
  fire_bell: { family: 'fire', once: [peal], each: FAMILIES.fire.blast },
  smoke_bell: { family: 'wood', once: [peal], each: [billow('storm_cloud'), billow('mist', TINTS.smoke)] },
  sand_bell: {
    family: 'earth',
    once: [peal],
    each: [
      fly('sand_wall', caster(0, 40), target(0, 40), [0, 760], { size: [0.4, 1], arrives: 0.55 }),
      spray('earth_mote', 5),
    ],
  },
  flowered_axe: {
    family: 'metal',
    each: [
      fly('axe', HAND, CHEST, [60, 320], { turn: [200, -400], lob: 70, fade: [0.1, 0] }),
      struck('cut', TINTS.metal),
      hit('metal'),
    ],
  },

  borrowed_staff: PARTY_LOOKS.heavy_staff,
  borrowed_hairs: PARTY_LOOKS.hair_monkeys,
  borrowed_pillar: PARTY_LOOKS.sky_pillar,
};

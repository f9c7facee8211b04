// The party's moves.
import { FAMILIES, SKILL_LOOKS } from '../../visuals';
import { hit, ripple, rising, shock, spray, surge, TINTS } from '../../visuals/families';
import { caster, CHEST, DROP, FEET, fly, HAND, POP, put, SPROUT, target } from '../../visuals/strokes';
import type { RemedyId } from '../remedies';
import type { SkillId } from '../skills';
import type { MoveLook } from './look';

const crack = put('crack', FEET, [360, 520], { ...POP, fits: true });
const swig = (picture: string, tint: string): MoveLook => ({
  each: [put(picture, target(1, 0, 20), [0, 760], { ...POP, turn: [0, -30] }), ripple(tint, 300)],
});

export const PARTY_LOOKS: Record<SkillId | RemedyId | 'defend', MoveLook> = {
  defend: { each: [put('plate', target(0.3, 50), [0, 640], { ...POP, size: [0.2, 0.55] })] },

  heavy_staff: { family: 'metal', once: SKILL_LOOKS.wukong.aimed, each: SKILL_LOOKS.wukong.foes },
  hold_still: {
    family: 'metal',
    each: [
      put('word_still', CHEST, [60, 800], { size: [2, 0.8], ease: 'in', arrives: 0.38, reads: true }),
      shock(TINTS.wood),
    ],
  },
  fiery_eyes: {
    family: 'fire',
    each: [
      fly('beam', caster(0.7, 24), CHEST, [100, 520], { spans: true, arrives: 0.4, tall: 1.4, tint: TINTS.metal }),
      put('third_eye', caster(1, 0, 40), [0, 700], { ...POP, turn: 90, tint: TINTS.fire }),
      put('target', CHEST, [300, 560], { size: [1.8, 1], ease: 'out', arrives: 0.4 }),
    ],
  },
  hair_monkeys: {
    family: 'metal',
    each: [
      put('puff', HAND, [0, 300], { size: [0.4, 1] }),
      fly('monkey', HAND, CHEST, [40, 320], { copies: 3, gapMs: 90, lob: 110, scatter: [24, 40], fade: [0.1, 0] }),
      { ...hit('metal', 360, 0.8), copies: 3, gapMs: 90, scatter: [30, 40] },
    ],
  },
  sky_pillar: {
    family: 'metal',
    once: [
      put('staff', target(0.1, -400), [0, 820], {
        turn: [90, 4],
        ease: 'in',
        arrives: 0.44,
        size: [0.7, 1.6],
        tall: 1.6,
      }),
    ],
    each: [crack, surge('metal')],
  },
  sleep_bugs: {
    family: 'wood',
    each: [
      fly('wood_mote', HAND, target(0.7), [0, 340], {
        copies: 4,
        gapMs: 30,
        scatter: [30, 30],
        lob: 50,
        turn: [0, 500],
      }),
      fly('snore', target(0.7, 30), target(1, 60), [360, 560], { copies: 2, gapMs: 140, size: [0.5, 1], reads: true }),
    ],
  },
  three_heads: {
    family: 'fire',
    each: [
      put('staff', caster(0.5), [0, 420], { copies: 3, gapMs: 50, size: 0.4, turn: [0, 540] }),
      ...[0, 120, 240].map((turn, blow) =>
        put('swing', CHEST, [280 + blow * 90, 260], { size: 1.6, turn: [turn + 60, turn], tint: TINTS.fire }),
      ),
      hit('fire', 360, 1.3),
    ],
  },

  rake_sweep: {
    family: 'wood',
    once: [fly('rake', target(0.9, 40, 120), target(0.2, -20, -120), [80, 520], { size: 1.3, turn: [40, -30] })],
    each: [fly('gust', target(0.4, -120), target(0.4, 50), [220, 380], { size: 1.3 }), hit('wood')],
  },
  name_calling: {
    family: 'fire',
    each: [
      put('word_heng', target(0.8, 90), [0, 800], { ...POP, reads: true }),
      put('temper', target(1, -40), [120, 680], POP),
    ],
  },
  second_helping: {
    family: 'wood',
    each: [put('bowl', target(0.4, 64), [0, 800], { ...POP, turn: [0, 20] }), rising('puff', 2, 200)],
  },
  there_and_back: { family: 'wood', once: SKILL_LOOKS.bajie.aimed, each: SKILL_LOOKS.bajie.foes },
  belly_flop: {
    family: 'earth',
    each: [
      fly('weight', target(1, 0, 260), target(0.55), [60, 720], { ...DROP, arrives: 0.42, reads: true }),
      crack,
      spray('earth_mote', 6),
    ],
  },
  snout_plough: {
    family: 'earth',
    each: [
      fly('earth_mote', caster(0, 40), FEET, [0, 300], { copies: 4, gapMs: 30, lob: 30, turn: [0, -300] }),
      crack,
      surge('earth'),
    ],
  },
  old_rank: {
    family: 'water',
    once: [put('banner', caster(0.9, -30, 30), [0, 900], { ...SPROUT, fits: undefined, reads: true })],
    each: FAMILIES.metal.blessing,
  },

  river_water: {
    family: 'water',
    each: [
      fly('water_bolt', HAND, target(0.9), [40, 320], { aims: true, lob: 130 }),
      ripple(TINTS.water),
      spray('water_mote', 5),
    ],
  },
  quicksand: {
    family: 'earth',
    each: [
      put('twister', FEET, [120, 760], { ...SPROUT, size: 0.8, tint: TINTS.earth }),
      ripple(TINTS.earth, 100, 1.3),
      hit('earth'),
    ],
  },
  calm_words: {
    family: 'wood',
    once: [put('wooden_fish', caster(1, 0, 30), [0, 760], { ...POP, turn: [-12, 8] })],
    each: FAMILIES.wood.blessing,
  },
  skull_raft: {
    family: 'water',
    each: [
      fly('boat', target(0.2, -220), target(0.2), [0, 800], { ease: 'out', arrives: 0.5 }),
      put('skull', target(0.3), [100, 800], { copies: 9, ring: [84, 36], laps: 0.8, size: 0.8 }),
    ],
  },
  spring_tide: {
    family: 'water',
    once: [fly('wave', target(0, -260, -60), target(0, 120, -60), [0, 800], { size: [0.7, 1.2], opacity: 0.8 })],
    each: FAMILIES.water.blessing,
  },
  curtain_fall: {
    family: 'earth',
    each: [
      fly('sutra', target(1, 0, 150), target(0.5), [60, 700], {
        ...DROP,
        arrives: 0.42,
        turn: 90,
        wide: [0.2, 1.1],
        tint: TINTS.earth,
      }),
      hit('earth', 360, 1.3),
    ],
  },
  master_is_right: { family: 'wood', once: SKILL_LOOKS.tang_monk.cast, each: SKILL_LOOKS.tang_monk.allies },

  herb_poultice: swig('sprout', TINTS.wood),
  realgar_wine: swig('gourd', TINTS.fire),
  temple_tea: swig('cup', TINTS.water),
  ginseng_broth: swig('bowl', TINTS.wood),
  soul_incense: swig('furnace', TINTS.metal),
  alms_feast: swig('steamer', TINTS.earth),
  string_of_crackers: {
    family: 'fire',
    each: [
      fly('chilli', HAND, CHEST, [60, 300], { lob: 90, turn: [0, 600] }),
      { ...hit('fire', 360, 0.8), copies: 3, gapMs: 90, scatter: [40, 40] },
    ],
  },
};

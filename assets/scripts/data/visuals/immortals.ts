// The skills of the epic and legendary recruits.
import type { IMMORTALS } from '../roster/immortals';
import type { CastLook } from './casts';
import { hit, ripple, rising, spray, TINTS } from './families';
import { caster, CHEST, FEET, fly, HAND, midway, POP, put, SHOT, SPROUT, target } from './strokes';

export const IMMORTAL_LOOKS: Record<keyof typeof IMMORTALS, CastLook> = {
  li_jing: {
    aimed: [
      fly('pagoda', HAND, FEET, [0, 1100], { lob: 150, arrives: 0.33, size: [0.2, 0.9], fits: true, opacity: 0.94 }),
      put('puff', target(0, 0, 14), [360, 460], {
        copies: 2,
        row: [150, 0],
        size: [0.4, 0.8],
        fits: true,
        tint: TINTS.earth,
      }),
      spray('earth_mote', 4),
    ],
    allies: [ripple(TINTS.metal, 360, 0.8)],
  },
  taibai: {
    cast: [
      fly('edict', HAND, midway(0.9), [0, 1000], {
        wide: [0.1, 1],
        size: 1.15,
        ease: 'snap',
        arrives: 0.3,
        reads: true,
      }),
    ],
    allies: [
      fly('star', HAND, target(0.5), [120, 300], { lob: 110, turn: [0, 300], size: 1.1, fade: [0.1, 0] }),
      put('metal_mote', target(0.4), [400, 480], { copies: 3, ring: [56, 22], laps: 1.5, size: 0.8 }),
    ],
  },
  rooster_star: {
    cast: [
      fly('sun', midway(0.3), midway(1), [0, 950], { size: [0.4, 0.95], turn: [0, -50], ease: 'out', arrives: 0.5 }),
    ],
    aimed: [
      fly('feather', HAND, CHEST, [140, 560], { aims: true, copies: 4, gapMs: 50, scatter: [24, 56], arrives: 0.38 }),
      hit('fire', 360, 0.6),
      rising('bubble', 4, 440, '#8fd060'),
    ],
  },
  chang_e: {
    cast: [
      fly('beam', midway(1.05), target(0.25), [220, 700], { spans: true, tall: 5, arrives: 0.2, tint: '#dcecff' }),
      fly('moon', HAND, midway(1.05), [0, 1050], POP),
    ],
    foes: [
      fly('snowflake', target(0.8), target(0.15), [300, 640], {
        copies: 5,
        gapMs: 50,
        scatter: [70, 30],
        turn: [0, 120],
      }),
      ripple(TINTS.water),
    ],
  },
  lingji: {
    cast: [
      put('gust', target(0.45, -20), [0, 360], {
        copies: 5,
        ring: [130, 110],
        laps: -0.4,
        size: [1, 0.5],
        ease: 'out',
      }),
      put('ring', target(0.45, -20), [60, 320], { copies: 2, gapMs: 90, size: [1.9, 0.8], tint: TINTS.earth }),
      put('word_still', target(0.45, -20), [240, 820], { size: [1.7, 1], ease: 'in', arrives: 0.15, reads: true }),
    ],
    foes: [ripple(TINTS.earth), spray('earth_mote', 2)],
  },
  erlang: {
    cast: [
      fly('third_eye', HAND, midway(1, 10), [0, 900], { wide: [0.05, 1], ease: 'snap', arrives: 0.25, size: 0.9 }),
    ],
    aimed: [
      fly('beam', midway(1, 10), CHEST, [200, 480], { spans: true, tall: 1.6, arrives: 0.25, tint: TINTS.metal }),
      fly('hound', caster(0.15), target(0.22, -50), [140, 680], { lob: 60, turn: [20, -10], arrives: 0.5 }),
    ],
    foes: [hit('metal')],
  },
  guanyin: {
    cast: [
      fly('rain', midway(1.05, -70), midway(0.1, -110), [120, 400], {
        copies: 12,
        gapMs: 55,
        scatter: [200, 16],
        fade: [0.15, 0.2],
      }),
      put('willow', midway(1.2, -50), [0, 1150], { turn: [10, -12], ease: 'swing', size: 1.45 }),
    ],
    allies: [put('lotus_pink', FEET, [360, 700], { ...SPROUT, size: 1.3 })],
    foes: [ripple(TINTS.water)],
  },
  laozi: {
    cast: [
      put('trigrams', midway(0.75), [0, 1050], { size: [0.6, 1.1], turn: [0, -120], ease: 'out' }),
      fly('furnace', HAND, midway(0.75), [0, 1050], POP),
    ],
    allies: [fly('pill', midway(1, 60), target(0.45), [260, 460], { lob: 90, size: 1.2, arrives: 0.7 })],
    aimed: [fly('fire_bolt', midway(0.75), CHEST, [220, 160], SHOT), hit('fire')],
  },
};

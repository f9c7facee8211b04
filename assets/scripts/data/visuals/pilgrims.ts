// The skills of the leader, and of those who join on the road.
import type { PILGRIMS } from '../roster/pilgrims';
import type { CastLook } from './casts';
import { hit, ripple, rising, shock, spray, surge, TINTS } from './families';
import { caster, CHEST, FEET, fly, HAND, midway, POP, put, SPROUT, target } from './strokes';

export const PILGRIM_LOOKS: Record<keyof typeof PILGRIMS, CastLook> = {
  wukong: {
    aimed: [
      put('staff', target(0.3, -290), [60, 720], { turn: [115, 12], ease: 'in', arrives: 0.42, size: [0.6, 1] }),
      put('swing', target(0.62, -90), [280, 240], { size: 1.9, turn: [30, 0], tint: TINTS.metal }),
      shock(TINTS.metal),
      spray('metal_mote', 6),
    ],
    foes: [put('crack', FEET, [360, 520], { ...POP, fits: true }), hit('metal', 360, 1.2, target(0.5))],
  },
  tang_monk: {
    cast: [
      fly('sutra', HAND, midway(0.9), [0, 1000], { wide: [0.1, 1], size: 1.1, ease: 'out', arrives: 0.3 }),
      put('word_empty', midway(0.9), [160, 840], { copies: 5, ring: [150, 70], laps: 0.3, size: 0.8, reads: true }),
    ],
    allies: [put('lotus_jade', FEET, [300, 700], { ...SPROUT, size: 1.3 }), rising('wood_mote', 2)],
  },
  hunter_liu: {
    aimed: [
      put('target', CHEST, [0, 900], { size: [1.6, 0.85], turn: [90, 0], ease: 'out', arrives: 0.3, fits: true }),
      fly('arrow', HAND, CHEST, [180, 620], { aims: true, size: 1.5, arrives: 0.29 }),
      fly('streak', HAND, target(0.42, -130), [220, 200], { aims: true, size: 1.2, tint: TINTS.earth }),
      hit('earth', 360, 0.7),
      rising('bubble', 4, 420, TINTS.venom),
    ],
  },
  earth_god: {
    cast: [
      fly('earth_mote', caster(0, 40), FEET, [0, 300], {
        copies: 5,
        gapMs: 30,
        scatter: [20, 10],
        lob: 16,
        turn: [0, -300],
      }),
    ],
    foes: [
      put('crack', FEET, [240, 800], { ...POP, fits: true }),
      put('roots', FEET, [280, 820], { ...SPROUT, size: 1.05 }),
    ],
  },
  bajie: {
    aimed: [
      fly('rake', target(1, 20, 60), target(0.45, 20), [120, 260], {
        ease: 'in',
        turn: [35, 0],
        size: 1.2,
        fade: [0.2, 0],
      }),
      fly('rake', target(0.45, 20), target(0.12, -90), [380, 460], {
        ease: 'out',
        turn: [0, -12],
        size: 1.2,
        fade: [0, 0.3],
      }),
    ],
    foes: [
      put('claws', target(0.3), [380, 460], { ...POP, turn: -70, fits: true, tint: TINTS.wood }),
      spray('wood_mote', 4),
    ],
  },
  dragon_horse: {
    cast: [
      fly('wave', caster(0, 20), target(0, -20), [0, 760], { size: [0.5, 1.2], ease: 'out', arrives: 0.7 }),
      fly('wave', caster(0, -30, -16), target(0, -150, -16), [140, 680], {
        size: [0.3, 0.7],
        ease: 'out',
        arrives: 0.8,
      }),
    ],
    foes: [spray('water_mote', 4)],
    allies: [fly('streak', target(0.3, -10), target(0.3, -60), [200, 460], { size: 0.7, tint: TINTS.water })],
  },
  sha_wujing: {
    cast: [
      put('sand_wall', midway(0, 10, -10), [100, 900], { ...SPROUT, fits: undefined, size: 1.15 }),
      put('skull', caster(0.45), [0, 900], { copies: 9, ring: [84, 36], laps: 0.8, size: 0.8 }),
    ],
    allies: [ripple(TINTS.earth, 300, 0.9)],
    foes: [ripple(TINTS.water)],
  },
  nezha: {
    cast: [
      fly('wheel', caster(0.1), target(0.3, 30), [40, 640], {
        turn: [0, -900],
        size: [0.5, 1.05],
        arrives: 0.6,
        lob: 30,
      }),
      fly('wheel', caster(0.1), target(0.62, -50), [100, 640], {
        turn: [0, -900],
        size: [0.5, 1.05],
        arrives: 0.6,
        lob: 130,
      }),
      fly('fire_mote', caster(0.1), target(0.2, -60), [110, 400], {
        copies: 5,
        gapMs: 45,
        scatter: [10, 22],
        size: [1.1, 0.5],
      }),
    ],
    foes: [surge('fire', 380)],
  },
};

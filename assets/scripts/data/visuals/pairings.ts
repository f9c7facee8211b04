import type { PairingId } from '../pairings';
import type { CastLook } from './casts';
import { hit, ripple, rising, shock, spray, surge, TINTS } from './families';
import { caster, CHEST, DROP, FEET, fly, HAND, midway, POP, put, SPROUT, target } from './strokes';

/** One that a cast sets off waits so long, for the skill to be seen first. */
export const PAIRING_WAITS_MS = 450;

export const PAIRING_LOOKS: Record<PairingId, CastLook> = {
  wukong: {
    aimed: [
      put('staff', target(0.5, -170), [120, 260], {
        copies: 3,
        gapMs: 130,
        row: [0, -50],
        turn: [80, 0],
        size: 0.55,
        ease: 'in',
      }),
      put('star', target(0.8), [360, 600], { copies: 6, ring: [90, 26], laps: 1, size: 1.1 }),
    ],
  },
  tang_monk: {
    cast: [
      put('ring', midway(0.7), [160, 420], { copies: 3, gapMs: 180, size: [0.4, 1.3], tint: TINTS.metal }),
      fly('wooden_fish', HAND, midway(0.7), [0, 900], { ...POP, size: [0.4, 1.2] }),
    ],
    allies: [rising('rise', 1, 360, TINTS.metal)],
  },
  bajie: {
    foes: [
      put('sheaf', target(0.2), [240, 760], {
        copies: 3,
        gapMs: 80,
        row: [64, 0],
        lob: 110,
        turn: [-30, 40],
        size: 1.1,
        fits: true,
      }),
      fly('rake', target(0.15, 70), target(0.15, -70), [200, 520], { size: 0.7 }),
    ],
  },
  sha_wujing: {
    aimed: [
      fly('cup', HAND, CHEST, [0, 360], { lob: 90, turn: [0, -380], size: 1.7, fade: [0.1, 0] }),
      { ...spray('shard', 9, 360, '#9fe4d8'), spray: 170, size: 1.4 },
      hit('water', 360, 0.8),
    ],
  },
  nezha: {
    foes: [put('venom_burst', CHEST, [300, 620], { ...POP, fits: true }), spray('bubble', 4, 360, TINTS.venom)],
    aimed: [shock(TINTS.fire)],
  },
  woodcutter: {
    aimed: [
      fly('axe', target(1, -130), target(0.45, -60), [140, 600], { ...DROP, turn: [60, -30] }),
      fly('axe', target(1, 130), target(0.45, 60), [200, 540], { ...DROP, wide: -1, turn: [-60, 30] }),
      put('fracture', CHEST, [360, 520], { ...POP, size: [0.5, 2] }),
    ],
  },
  gao_cuilan: {
    foes: [
      fly('steamer', target(1), target(0, 0, 40), [140, 860], { ...DROP, arrives: 0.25, fits: true, size: 0.9 }),
      fly('puff', target(0.35), target(0.9), [380, 560], { copies: 3, gapMs: 80, scatter: [60, 10], size: [0.5, 1] }),
    ],
  },
  monkey_marshal: {
    aimed: [
      fly('monkey', target(1, -60, 80), target(0.25), [100, 560], {
        ...DROP,
        arrives: 0.45,
        copies: 7,
        gapMs: 50,
        scatter: [70, 40],
        turn: [-200, 0],
      }),
      put('puff', target(0.15), [380, 560], { copies: 4, ring: [70, 24], laps: 1, tint: TINTS.earth }),
    ],
  },
  turtle_minister: {
    aimed: [
      fly('abacus', HAND, CHEST, [0, 600], { lob: 80, turn: [0, -375], arrives: 0.6 }),
      spray('bead', 5, 360, '#e85a44'),
    ],
  },
  muzha: {
    aimed: [
      fly('sack', target(1, 0, 60), target(0.7), [0, 950], { ...DROP, arrives: 0.2, fits: true, size: 0.8 }),
      put('rod', target(0.8, 20), [240, 460], { ...DROP, wide: -1, turn: [70, 10], size: 0.7 }),
      spray('star', 4),
    ],
  },
  dragon_girl: {
    cast: [
      fly('carp', caster(0.2, -90), midway(0.2, 40), [0, 760], {
        aims: true,
        lob: 190,
        copies: 2,
        gapMs: 160,
        size: 1.1,
      }),
    ],
    allies: [rising('rise', 1, 360, TINTS.water)],
  },
  thunder_lord: {
    foes: [
      put('lightning', target(0.1), [300, 420], {
        copies: 3,
        gapMs: 60,
        row: [60, 0],
        size: 0.5,
        turn: [-14, 14],
        fits: true,
        tint: '#8fe8ff',
      }),
      surge('water'),
    ],
  },
  wind_granny: {
    cast: [put('palm_fan', midway(0.1, -50), [0, 700], { turn: [40, -50], ease: 'swing', size: 1.3 })],
    foes: [put('twister', FEET, [280, 700], { ...SPROUT, size: 0.85, tint: '#ff7a3c' }), rising('fire_mote', 4)],
  },
  li_jing: {
    aimed: [28, -28].map((turn) =>
      put('chain', CHEST, [240, 760], { wide: [0, 1], ease: 'out', arrives: 0.2, turn, fits: true, size: 0.8 }),
    ),
  },
  taibai: {
    cast: [
      fly('boat', caster(0.5, 40), target(0.5, -70), [0, 950], { lob: 36, turn: [8, -8], size: 1.1, ease: 'out' }),
    ],
    foes: [ripple(TINTS.metal)],
  },
  chang_e: { foes: [put('ice', FEET, [300, 900], { ...SPROUT, size: 1.05, opacity: 0.9 }), spray('snowflake', 3)] },
  erlang: {
    aimed: [
      fly('hound', caster(0.1), target(0.3, -40), [0, 560], {
        copies: 3,
        gapMs: 90,
        scatter: [20, 60],
        lob: 40,
        size: 0.75,
        arrives: 0.65,
      }),
      put('claws', CHEST, [380, 360], { ...POP, size: [0.5, 1.4], tint: TINTS.metal }),
    ],
  },
  laozi: {
    cast: [
      fly('gourd', HAND, midway(0.7), [0, 950], { ...POP, size: [0.4, 1.3], turn: -70 }),
      fly('bubble', CHEST, midway(0.7, 60, 20), [100, 340], {
        copies: 6,
        gapMs: 60,
        lob: 30,
        size: [1.3, 0.5],
        tint: TINTS.venom,
      }),
    ],
    allies: [fly('streak', target(0.3, -10), target(0.3, -60), [460, 420], { size: 0.7, tint: TINTS.metal })],
  },
};

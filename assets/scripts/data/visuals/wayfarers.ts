// The skills of the common and rare recruits.
import type { WAYFARERS } from '../roster/wayfarers';
import type { CastLook } from './casts';
import { hit, ripple, rising, shock, spray, TINTS } from './families';
import { caster, CHEST, DROP, FEET, fly, HAND, midway, POP, put, target } from './strokes';

export const WAYFARER_LOOKS: Record<keyof typeof WAYFARERS, CastLook> = {
  woodcutter: {
    aimed: [
      fly('axe', HAND, target(0.5, -50), [40, 700], { turn: [40, -390], lob: 130, size: [0.7, 1.25], arrives: 0.46 }),
      put('thrust', CHEST, [340, 280], { turn: -90, wide: [0.5, 1.5], ease: 'out', tint: TINTS.metal }),
      fly('log', target(0.3, -10), target(0.1, -120), [380, 520], { turn: [0, 80], lob: 60 }),
      fly('log', target(0.3, 10), target(0.1, 100), [380, 520], { turn: [180, 100], lob: 60 }),
      hit('metal', 360, 0.8),
    ],
  },
  gao_cuilan: {
    allies: [
      fly('bowl', HAND, target(0.32, 30), [0, 1000], { lob: 130, arrives: 0.4, size: [0.6, 1.05] }),
      rising('puff', 2, 460),
    ],
    aimed: [
      fly('chilli', HAND, CHEST, [80, 520], {
        copies: 3,
        gapMs: 70,
        scatter: [36, 44],
        lob: 90,
        turn: [0, -400],
        size: 1.2,
        arrives: 0.55,
      }),
      rising('fire_mote', 4),
    ],
  },
  monkey_marshal: {
    cast: [put('banner', midway(0, -50), [0, 1000], { turn: [24, -14], ease: 'swing', size: 1.15 })],
    aimed: [
      fly('monkey', caster(0.15), target(0.15, -10), [40, 520], {
        copies: 6,
        gapMs: 60,
        scatter: [40, 30],
        lob: 40,
        arrives: 0.7,
      }),
      hit('earth', 400, 0.8, target(0.2)),
    ],
    allies: [rising('rise', 1, 300, TINTS.earth)],
  },
  turtle_minister: {
    cast: [fly('shell', caster(0.9), caster(0.24), [0, 1000], { ...DROP, arrives: 0.2 })],
    foes: [
      put('stamp_later', CHEST, [180, 800], { ...DROP, arrives: 0.22, size: [2.2, 1], turn: [-20, 8], reads: true }),
      ripple(TINTS.water),
      spray('water_mote', 3),
    ],
  },
  muzha: {
    aimed: [
      fly('rod', midway(0.42, -90), target(0.42, 30), [160, 620], { ...DROP, aims: true, arrives: 0.32, size: 1.15 }),
      put('streak', target(0.42, -220), [300, 300], { copies: 2, row: [0, 90], size: 1.2 }),
      hit('wood', 360, 1.3),
      spray('shard', 7, 360, TINTS.metal),
    ],
  },
  dragon_girl: {
    cast: [
      put('rays', midway(0.8), [140, 800], { size: [0.5, 1.3], turn: [0, 40], tint: TINTS.water }),
      fly('clam', HAND, midway(0.8), [0, 1000], { ...POP, size: [0.3, 1.2] }),
    ],
    allies: [ripple(TINTS.water, 300), rising('bubble', 3, 340, TINTS.water)],
  },
  thunder_lord: {
    foes: [
      put('lightning', target(0.2), [300, 380], {
        tall: [0.8, 1],
        wide: [1.4, 1],
        arrives: 0.2,
        fits: true,
        size: 0.72,
        fade: [0, 0.3],
      }),
      put('storm_cloud', target(0.98), [0, 900], { ...POP, fits: true, size: [0.3, 0.85] }),
      hit('fire', 360, 0.8, target(0.18)),
    ],
    aimed: [shock(TINTS.venom)],
  },
  wind_granny: {
    cast: [
      fly('twister', caster(0, 70), FEET, [0, 950], {
        size: [0.4, 1.3],
        ease: 'out',
        arrives: 0.5,
        turn: [-14, 6],
        tint: '#f0dcae',
      }),
      fly('gust', HAND, CHEST, [0, 460], { copies: 3, gapMs: 90, scatter: [20, 70] }),
    ],
    foes: [put('wood_mote', target(0.5), [340, 600], { copies: 4, ring: [90, 30], laps: 1.5, turn: [0, 500] })],
  },
};

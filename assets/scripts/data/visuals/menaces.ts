// The boss rules that mend, wind up, hamper and kill.
import type { BossRuleId } from '../bossRules';
import { hit, ripple, rising, shock, spray, TINTS } from './families';
import type { RuleLook } from './signs';
import { caster, CHEST, DROP, FEET, fly, HAND, POP, put, SHOT, SPROUT, stay, target, type Visual } from './strokes';
import type { WARD_LOOKS } from './wards';

const EMPTY = '#5c544c';
const SICKLY = '#a8c050';
const HALO = { copies: 12, ring: [78, 78], size: 0.62 } as const;
const GAUGE = { copies: 10, row: [-16, 0], size: 0.66 } as const;
const SHELTERED: Visual = [
  put('ring', CHEST, [0, 560], { size: [0.3, 0.8], ease: 'out', fits: true, tint: TINTS.wood }),
];

/** A sign that is thrown off. */
function shed(picture: string, up: number): Visual {
  return [
    fly(picture, target(up), target(1, -50, 40), [0, 560], { turn: [0, 200], size: [0.7, 0.3], ease: 'out' }),
    ...SHELTERED,
  ];
}

export const MENACE_LOOKS: Record<Exclude<BossRuleId, keyof typeof WARD_LOOKS>, RuleLook> = {
  regrowth: {
    on: 'boss',
    while: 'working',
    signs: [[stay('sprout', FEET, 1400, { copies: 4, gapMs: 350, row: [44, 0], size: 0.8, turn: [-9, 9] })]],
    acts: [rising('wood_mote', 5, 0)],
    answer: 'lifted',
    answered: [
      put('sprout', FEET, [0, 900], { copies: 4, row: [44, 0], size: 0.8, turn: [0, 80], fits: true, tint: '#a07850' }),
      rising('bubble', 4, 0, TINTS.venom),
    ],
  },
  leech: {
    on: 'boss',
    while: 'always',
    signs: [[stay('bat', target(0.5), 3600, { copies: 3, ring: [78, 60], laps: 1, ease: undefined, size: 0.62 })]],
    acts: [fly('blood', caster(0.45), CHEST, [100, 460], { copies: 6, gapMs: 55, lob: 50, size: 1.1 })],
    answer: 'blocked',
    answered: [fly('bat', target(0.45), target(1, -90), [0, 640], { turn: [0, 400], ease: 'out' }), ...SHELTERED],
  },
  spite: {
    on: 'boss',
    while: 'working',
    signs: [[stay('maw', target(0.3), 1400, { size: 0.68, turn: [0, -360], ease: undefined })]],
    acts: [
      fly('spell', HAND, target(0.3), [100, 560], {
        copies: 3,
        gapMs: 90,
        lob: 80,
        size: [1.2, 0.4],
        turn: [0, -300],
        reads: true,
      }),
    ],
    answer: 'lifted',
    answered: [put('stamp_shut', target(0.3), [0, 1000], { ...DROP, arrives: 0.15, size: [2.2, 1.2], reads: true })],
  },
  chant: {
    on: 'boss',
    while: { has: 'winding' },
    signs: [
      [
        stay('bead', target(0.5), 1, { ...HALO, tint: EMPTY }),
        stay('bead', target(0.5), 1, { ...HALO, fills: true, ease: 'snap', size: [0, 0.8], tint: '#7fe8a0' }),
      ],
    ],
    acts: [
      put('rays', CHEST, [0, 700], { size: [0.6, 1.2], fits: true, tint: TINTS.wood }),
      put('lotus_jade', FEET, [0, 900], { ...SPROUT, size: 1.6 }),
    ],
    answer: 'cut_short',
    answered: [shock(TINTS.wood, 0), spray('bead', 12, 0, '#7fe8a0')],
  },
  charge: {
    on: 'boss',
    while: { has: 'winding' },
    signs: [
      [
        stay('fist', target(0.42, 50), 1, { fills: true, ease: 'out', size: [0.2, 0.8] }),
        stay('pip', target(0.14), 1, { ...GAUGE, tint: EMPTY }),
        stay('pip', target(0.14), 1, { ...GAUGE, fills: true, ease: 'snap', size: [0, 0.66], tint: '#ff7a3c' }),
      ],
    ],
    acts: [
      fly('fist', caster(0.42, 80), CHEST, [0, 520], { ...DROP, arrives: 0.35, size: 0.8 }),
      hit('fire', 180),
      put('crack', FEET, [180, 700], { ...POP, fits: true }),
    ],
    answer: 'cut_short',
    answered: [
      fly('fist', target(0.42, 80), target(0, 110), [0, 640], { turn: [0, -150], lob: 70, ease: 'in' }),
      spray('pip', 8, 0, '#ff7a3c'),
    ],
  },
  curse: {
    on: 'heroes',
    while: { has: 'weak' },
    signs: [[stay('curse', target(0.24, -46), 1500, { size: 1.15, turn: [-10, 10], reads: true })]],
    acts: [
      fly('curse', caster(0.6), target(0.3), [0, 400], { lob: 70, turn: [0, 360], reads: true }),
      ripple(TINTS.venom),
    ],
    answer: 'lifted',
    answered: shed('curse', 0.3),
  },
  web: {
    on: 'heroes',
    while: { has: 'slow' },
    signs: [[stay('web', target(0.26), 1800, { size: [1.1, 1.18] })]],
    acts: [fly('beam', caster(0.4), target(0.26), [0, 460], { spans: true, tall: 0.25, arrives: 0.4 })],
    answer: 'lifted',
    answered: shed('web', 0.26),
  },
  ambush: {
    on: 'heroes',
    while: { has: 'tied' },
    signs: [[stay('rope', target(0.3), 700, { turn: [-4, 4] })]],
    acts: [fly('rope', caster(0.6), target(0.3), [0, 460], { lob: 150, turn: [0, 360], size: [0.5, 0.9] })],
    answer: 'drawn',
    answered: [put('temper', target(0.9, -40), [300, 700], POP)],
  },
  crush: {
    on: 'boss',
    while: 'working',
    signs: [[stay('weight', target(0.14), 1600, { copies: 2, row: [84, 0], size: 0.5, reads: true })]],
    acts: [
      fly('weight', target(1, 0, 130), target(0.95), [0, 720], { ...DROP, arrives: 0.2, size: 0.85, reads: true }),
      put('crack', FEET, [140, 600], { ...POP, fits: true }),
    ],
    answer: 'borne',
    answered: [put('rise', target(0.4), [200, 600], { copies: 2, row: [110, 0], lob: 30, tint: TINTS.metal })],
  },
  miasma: {
    on: 'heroes',
    while: 'always',
    signs: [[stay('fumes', target(0.2), 3600, { ring: [14, 3], laps: 1, ease: undefined, size: 1.1, opacity: 0.9 })]],
    acts: [fly('skull', target(0.15, 44), target(0.6, 54), [0, 800], { size: 0.8, tint: SICKLY })],
    answer: 'mended',
    answered: [fly('gust', target(0.2, 50), target(0.2, -50), [0, 560], { size: 1.2 }), ...SHELTERED],
  },
  devour: {
    on: 'weakest',
    while: 'always',
    signs: [[stay('chopsticks', target(0.92, -10), 600, { turn: [-8, 8], size: 1.1 })]],
    acts: [
      fly('fang', target(0.3, 0, 60), target(0.3, 0, 10), [0, 460], DROP),
      fly('fang', target(0.3, 0, -60), target(0.3, 0, -10), [0, 460], { ...DROP, turn: 180 }),
    ],
    answer: 'mended',
    answered: shed('chopsticks', 0.9),
  },
  thorns: {
    on: 'boss',
    while: 'always',
    signs: [
      [0.14, 0.36].map((up, i) => stay('brambles', target(up), 2000, { size: 0.62, turn: i ? [8, 11] : [-9, -6] })),
    ],
    acts: [fly('thorn', caster(0.3), target(0.36), [120, 240], SHOT)],
    answer: 'mended',
    answered: [spray('thorn', 3, 0), ...SHELTERED],
  },
};

// The boss rules that make somebody hard to hurt.
import { rising, shock, spray, surge, TINTS } from './families';
import type { RuleLook } from './signs';
import { CHEST, DROP, FEET, fly, POP, put, SPROUT, stay, target, type Stroke, type Visual } from './strokes';

const SHIELD = target(0.3, 20);
const BRONZE = '#d89a60';

/** What a blow knocks off. */
function chips(picture: string, tint?: string): Visual {
  return [
    fly(picture, target(0.36, -50), target(0.1, -150), [0, 380], {
      copies: 2,
      scatter: [16, 30],
      lob: 60,
      turn: [0, 300],
      size: 0.6,
      tint,
    }),
  ];
}

function eyes(picture: string): Stroke {
  return stay(picture, target(0.48), 9000, { copies: 6, ring: [74, 82], laps: 1, ease: undefined, size: 0.62 });
}

function shout(picture: string): Visual {
  return [stay(picture, target(0.3, 56), 700, { size: [1.15, 1.4], reads: true })];
}

const WARDING = { on: 'boss', while: 'working', answer: 'lifted' } as const;

export const WARD_LOOKS: Record<
  'scales' | 'iron_hide' | 'drowsy' | 'bell' | 'mist' | 'nimble' | 'frost' | 'watchful' | 'blaze' | 'brood' | 'twins',
  RuleLook
> = {
  scales: {
    ...WARDING,
    signs: [
      [
        stay('scales', SHIELD, 1600, { size: 0.62 }),
        stay('fracture', SHIELD, 1, {
          fills: true,
          ease: 'out',
          copies: 6,
          ring: [26, 34],
          size: [0, 0.62],
          turn: [0, 70],
        }),
      ],
    ],
    countAt: SHIELD,
    turnsAside: chips('shard', '#7fd0c0'),
    answered: [shock(TINTS.water, 0), spray('shard', 12, 0, '#58b4b0')],
  },
  iron_hide: {
    on: 'boss',
    while: 'always',
    signs: [[stay('plate', target(0.26), 1600, { size: 0.62 })]],
    turnsAside: chips('metal_mote'),
    answer: 'pierced',
    answered: [put('fracture', target(0.26), [0, 900], { ...POP, size: [0.4, 1.6] }), spray('shard', 5, 0, BRONZE)],
  },
  drowsy: {
    ...WARDING,
    signs: [
      [
        stay('temper', target(0.86, 44), 500, { size: [0.6, 0.85] }),
        fly('puff', target(0.7, 50), target(0.8, 96), [0, 700], { size: [0.15, 0.45], fits: true }),
        fly('puff', target(0.7, -50), target(0.8, -96), [0, 700], { size: [0.15, 0.45], fits: true }),
      ],
    ],
    otherwise: [
      fly('snore', target(0.7, 50), target(0.95, 100), [0, 1800], {
        copies: 3,
        gapMs: 600,
        size: [0.4, 0.9],
        fits: true,
        reads: true,
      }),
      stay('bubble', target(0.58, 44), 1800, { size: [0.4, 1.2], tint: TINTS.water }),
    ],
    answered: [put('snore', target(0.7), [0, 700], { copies: 5, spray: 130, ease: 'out', reads: true })],
  },
  bell: {
    ...WARDING,
    while: { has: 'guard' },
    signs: [[stay('bell', target(0.48), 2400, { size: 0.86, turn: [-2, 2] })]],
    acts: [fly('bell', target(1), target(0.48), [0, 420], { ...DROP, arrives: 0.6, size: 0.86, fits: true })],
    answered: [
      fly('bell', target(0.48), target(1, -80), [0, 600], { turn: [0, 70], size: [0.86, 0.5], fits: true }),
      spray('shard', 8, 0, TINTS.metal),
    ],
  },
  mist: {
    ...WARDING,
    signs: [
      [0.1, 0.32, 0.54].map((up, i) =>
        stay('mist', target(up), 5000 + i * 900, {
          ring: [26, 3],
          laps: 1,
          ease: undefined,
          size: 0.72,
          wide: i === 1 ? -1 : 1,
          opacity: 0.85,
        }),
      ),
    ],
    answered: [put('mist', CHEST, [0, 700], { copies: 4, spray: 190, size: [0.9, 0.4], ease: 'out', fade: [0, 0.7] })],
  },
  nimble: {
    ...WARDING,
    signs: [
      [
        stay('slick', target(0, 0, 4), 1400, { size: 0.7, wide: [0.9, 1.05] }),
        fly('streak', target(0.3, 70), target(0.3, -70), [0, 600], {
          copies: 3,
          gapMs: 200,
          row: [0, 44],
          wide: -1,
          size: 0.7,
          fits: true,
          tint: '#ffe860',
        }),
      ],
    ],
    turnsAside: [put('gust', target(0.36, -40), [0, 300], { turn: [0, 70], tint: '#ffe860' })],
    answered: [put('earth_surge', FEET, [0, 800], { ...SPROUT, size: 0.5 }), spray('water_mote', 6, 0, '#ffe030')],
  },
  frost: {
    ...WARDING,
    signs: [
      [
        stay('ice', FEET, 2000, { size: 0.8, opacity: 0.85 }),
        fly('snowflake', target(0.9), target(0.3), [0, 2400], {
          copies: 3,
          gapMs: 800,
          scatter: [80, 10],
          size: 0.5,
          fits: true,
        }),
      ],
    ],
    turnsAside: chips('snowflake'),
    answered: [spray('shard', 8, 0, TINTS.water), rising('puff', 4, 0)],
  },
  watchful: {
    ...WARDING,
    signs: [[eyes('eye')]],
    answered: [{ ...eyes('eye_shut'), ms: 900, laps: 0, fade: [0, 0.4] }],
  },
  blaze: {
    ...WARDING,
    signs: [[stay('true_fire', FEET, 520, { copies: 5, gapMs: 210, row: [38, 0], size: 0.7, tall: [0.8, 1.25] })]],
    acts: [put('true_fire', FEET, [0, 560], { ...SPROUT, size: 0.7 })],
    answered: [
      surge('water', 0),
      fly('puff', target(0.2), target(0.8), [100, 700], { copies: 5, gapMs: 50, scatter: [90, 20], tint: TINTS.smoke }),
    ],
  },
  brood: {
    on: 'guards',
    while: 'always',
    signs: [[stay('rattan', target(0.25, 26), 1200, { size: 1.2, turn: [-8, 8] })]],
    acts: [put('pennant', target(0.55, -120), [0, 900], { turn: [30, -30], ease: 'swing', size: 1.3 })],
    turnsAside: chips('wood_mote', TINTS.earth),
    answer: 'pierced',
    answered: [fly('rattan', CHEST, target(1, -60, 60), [0, 600], { turn: [0, 500], size: 0.7, ease: 'out' })],
  },
  twins: {
    on: 'guards',
    while: 'always',
    signs: [shout('word_heng'), shout('word_ha')],
    turnsAside: chips('star'),
    answer: 'cleared',
    answered: [
      fly('word_heng', target(0.2), target(0.6, 130), [0, 700], { turn: [0, 200], lob: 60, reads: true }),
      fly('word_ha', target(0.2), target(0.6, -130), [0, 700], { turn: [0, -200], lob: 60, reads: true }),
    ],
  },
};

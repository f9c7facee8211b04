// What beasts and land bosses cast. A wild one's strikes are marked on the ground before they land.

/** A line or a lane runs from the caster through its foe. odd and even are the two colours of a chessboard. */
export type Shape = 'disc' | 'ring' | 'cross' | 'saltire' | 'odd' | 'even' | 'line' | 'lane';

export interface Strike {
  shape: Shape;
  sizeTiles: number;
  on: 'self' | 'foe';
  /** From the start of the cast. */
  landsMs: number;
  powerPercent: number;
}

export interface Move {
  strikes: readonly Strike[];
  /** How near the foe must be. */
  rangeTiles: number;
  cooldownMs: number;
  /** The caster ends up where its foe stood. */
  dashes?: true;
  stunMs?: number;
  slowMs?: number;
  /** These two help the caster, and the player too if it is his. */
  guardMs?: number;
  healPercent?: number;
}

const strike = (shape: Shape, sizeTiles: number, on: Strike['on'], landsMs: number, powerPercent: number): Strike => ({
  shape,
  sizeTiles,
  on,
  landsMs,
  powerPercent,
});

/** Rings round the caster, one after another. */
const ripple = (sizes: number[], powerPercent: number): Strike[] =>
  sizes.map((size, index) => strike(size === 1 ? 'disc' : 'ring', size, 'self', 1200 + index * 500, powerPercent));

const moves = <Id extends string>(rows: Record<Id, Move>): Record<Id, Move> => rows;

// prettier-ignore
const SKILLS = moves({
  peach_stone: { rangeTiles: 4, cooldownMs: 4000, strikes: [strike('line', 5, 'self', 1000, 200)] },
  wool_nap: { rangeTiles: 1, cooldownMs: 9000, stunMs: 2500, strikes: [strike('disc', 1, 'self', 1300, 60)] },
  burrow: { rangeTiles: 4, cooldownMs: 7000, dashes: true, strikes: [strike('disc', 1, 'foe', 1400, 200)] },
  rake_charge: { rangeTiles: 4, cooldownMs: 7000, dashes: true, strikes: [strike('line', 5, 'self', 1100, 220)] },
  dazzle: { rangeTiles: 2, cooldownMs: 8000, slowMs: 4000, strikes: [strike('disc', 2, 'self', 1500, 110)] },
  cross_chop: { rangeTiles: 2, cooldownMs: 6000, strikes: [strike('saltire', 2, 'foe', 1000, 190)] },
  gourd_volley: {
    rangeTiles: 5, cooldownMs: 8000,
    strikes: [strike('disc', 0, 'foe', 1000, 90), strike('cross', 1, 'foe', 1500, 90), strike('disc', 1, 'foe', 2000, 90)],
  },
  shell_ward: { rangeTiles: 2, cooldownMs: 12_000, guardMs: 6000, strikes: [strike('disc', 1, 'self', 1300, 100)] },
  dive: { rangeTiles: 6, cooldownMs: 7000, dashes: true, strikes: [strike('cross', 1, 'foe', 1100, 240)] },
  moon_sip: { rangeTiles: 4, cooldownMs: 9000, healPercent: 15, strikes: [strike('line', 5, 'self', 1000, 160)] },
  belly_flop: { rangeTiles: 3, cooldownMs: 9000, dashes: true, strikes: [strike('disc', 2, 'foe', 1700, 170)] },
  tail_sweep: { rangeTiles: 2, cooldownMs: 7000, stunMs: 1200, strikes: [strike('disc', 2, 'self', 1500, 120)] },
  sour_note: { rangeTiles: 4, cooldownMs: 7000, slowMs: 3000, strikes: [strike('cross', 3, 'foe', 1100, 150)] },
  flame_whirl: { rangeTiles: 3, cooldownMs: 9000, strikes: ripple([1, 2, 3], 160) },
  cold_shoulder: { rangeTiles: 2, cooldownMs: 8000, slowMs: 5000, strikes: [strike('lane', 3, 'self', 1400, 170)] },
  root_tonic: { rangeTiles: 6, cooldownMs: 14_000, healPercent: 35, strikes: [] },
  avalanche: { rangeTiles: 5, cooldownMs: 10_000, stunMs: 1500, strikes: [strike('lane', 6, 'self', 1400, 170)] },
  sky_ribbon: {
    rangeTiles: 5, cooldownMs: 9000,
    strikes: [strike('cross', 4, 'foe', 1100, 120), strike('saltire', 4, 'foe', 1800, 120)],
  },
  full_plumage: { rangeTiles: 3, cooldownMs: 8000, stunMs: 1000, strikes: [strike('saltire', 3, 'self', 1200, 190)] },
  dream_eater: { rangeTiles: 4, cooldownMs: 10_000, stunMs: 2500, healPercent: 10, strikes: [strike('disc', 1, 'foe', 1500, 130)] },
  fire_wash: { rangeTiles: 4, cooldownMs: 7000, dashes: true, healPercent: 8, strikes: [strike('lane', 4, 'self', 1200, 190)] },
  cold_thread: {
    rangeTiles: 5, cooldownMs: 9000, slowMs: 5000,
    strikes: [strike('cross', 3, 'foe', 1200, 120), strike('ring', 2, 'foe', 1900, 120)],
  },
  stele_drop: { rangeTiles: 4, cooldownMs: 10_000, guardMs: 4000, strikes: [strike('disc', 1, 'foe', 1500, 260)] },
  evil_begone: { rangeTiles: 3, cooldownMs: 8000, stunMs: 800, strikes: ripple([1, 2, 3], 170) },
});

// prettier-ignore
const BOSS_MOVES = moves({
  pitchfork: { rangeTiles: 4, cooldownMs: 3500, strikes: [strike('lane', 4, 'self', 1400, 180)] },
  stamp: { rangeTiles: 3, cooldownMs: 4000, stunMs: 600, strikes: [strike('disc', 2, 'self', 1600, 200)] },
  stampede: { rangeTiles: 7, cooldownMs: 3500, dashes: true, strikes: [strike('lane', 8, 'self', 1400, 220)] },
  hay_rain: { rangeTiles: 7, cooldownMs: 3500, strikes: [strike('even', 3, 'foe', 1400, 150)] },
  grasping_roots: { rangeTiles: 7, cooldownMs: 3000, slowMs: 2000, strikes: [strike('cross', 5, 'foe', 1200, 170)] },
  growth_rings: { rangeTiles: 5, cooldownMs: 5000, strikes: ripple([1, 2, 3, 4], 170) },
  root_maze: {
    rangeTiles: 7, cooldownMs: 5000,
    strikes: [strike('even', 3, 'foe', 1300, 150), strike('odd', 3, 'foe', 2600, 150)],
  },
  slag_spit: {
    rangeTiles: 7, cooldownMs: 4000,
    strikes: [strike('disc', 1, 'foe', 1300, 160), strike('ring', 2, 'foe', 2400, 160)],
  },
  furnace_door: { rangeTiles: 7, cooldownMs: 3000, strikes: [strike('lane', 9, 'self', 1300, 220)] },
  backdraught: { rangeTiles: 5, cooldownMs: 5000, strikes: ripple([5, 4, 3, 2], 180) },
  snowflake: {
    rangeTiles: 7, cooldownMs: 3500, slowMs: 1500,
    strikes: [strike('cross', 5, 'foe', 1300, 150), strike('saltire', 5, 'foe', 1300, 150)],
  },
  icefall: {
    rangeTiles: 7, cooldownMs: 5500,
    strikes: [strike('even', 4, 'foe', 1200, 140), strike('odd', 4, 'foe', 2400, 140), strike('disc', 1, 'foe', 3600, 200)],
  },
  deep_winter: { rangeTiles: 5, cooldownMs: 6500, slowMs: 1000, strikes: ripple([1, 2, 3, 4, 3, 2], 160) },
  // He mends until it lands, unless a companion's skill cuts it short.
  second_helping: { rangeTiles: 9, cooldownMs: 6500, strikes: [strike('disc', 2, 'self', 5000, 200)] },
  petal_fall: {
    rangeTiles: 7, cooldownMs: 5000,
    strikes: [strike('saltire', 3, 'foe', 1300, 140), strike('cross', 3, 'foe', 2600, 140), strike('ring', 1, 'foe', 3900, 140)],
  },
  hammer_and_tongs: {
    rangeTiles: 7, cooldownMs: 4500, stunMs: 600,
    strikes: [strike('ring', 2, 'foe', 1300, 120), strike('disc', 1, 'foe', 2600, 260)],
  },
  // Only beside him is it safe.
  whiteout: { rangeTiles: 5, cooldownMs: 4500, slowMs: 1500, strikes: [2, 3, 4, 5].map((size) => strike('ring', size, 'self', 2400, 200)) },
});

export const MOVES = { ...SKILLS, ...BOSS_MOVES };

export type SkillId = keyof typeof SKILLS;
export type MoveId = keyof typeof MOVES;
export const MOVE_IDS = Object.keys(MOVES) as MoveId[];

// Every rate of the base. A list of three is by a building's level.
import type { Stack } from '../items';
import { MINUTE_MS, SECOND_MS } from '../tuning';
import type { WorkId } from '../wilds/species';
import type { BuildingId } from './buildings';
import { stacks, type Counts } from './stacks';
import type { TechId } from './techs';

/** One batch of a building's work. */
interface Job {
  at: BuildingId;
  makes: number;
  /** At a pace of 100%. */
  workMs: number;
  inputs: readonly Stack[];
  tech?: TechId;
}

const job = (at: BuildingId, makes: number, minutes: number, inputs: Counts = {}, tech?: TechId): Job => ({
  at,
  makes,
  workMs: minutes * MINUTE_MS,
  inputs: stacks(inputs),
  tech,
});

/** By the item that is made. A new building starts on the first of its own that is free. */
export const JOBS = {
  wood: job('lumber_yard', 10, 5),
  millet: job('field', 10, 5),
  berries: job('field', 6, 5),
  spirit_herb: job('field', 3, 10),
  stone: job('mine', 8, 6),
  iron: job('mine', 5, 10, {}, 'smelting'),
  iron_sand: job('mine', 8, 12, {}, 'smelting'),
  crystal: job('mine', 1, 30, {}, 'crystal_cutting'),
  iron_ingot: job('smelter', 2, 16, { iron: 4, wood: 4 }),
  forge_stone: job('smelter', 2, 30, { iron_ingot: 1, stone: 6 }),
  star_iron: job('smelter', 1, 60, { iron_ingot: 2, crystal: 1 }, 'star_forging'),
  steamed_bun: job('kitchen', 3, 12, { millet: 4, wood: 1 }),
  trail_stew: job('kitchen', 1, 10, { millet: 2, berries: 2, spirit_herb: 1 }),
  arhat_feast: job('kitchen', 1, 120, { millet: 20, spirit_herb: 4, new_wine: 2 }, 'banquets'),
  new_wine: job('winery', 1, 15, { millet: 6 }),
  blank_core: job('pill_furnace', 1, 90, { spirit_herb: 4, iron_ingot: 1, new_wine: 1 }),
  realm_pill: job('pill_furnace', 1, 240, { spirit_herb: 12, new_wine: 2 }),
};

export type JobId = keyof typeof JOBS;
export const JOB_IDS = Object.keys(JOBS) as JobId[];

/** Only one building at a time may do this job. */
export const SOLE_JOB: JobId = 'blank_core';

/** The aptitude that each post asks for. Any beast can stand guard, and other buildings have no post. */
export const POSTS: Partial<Record<BuildingId, WorkId | 'guarding'>> = {
  lumber_yard: 'logging',
  field: 'farming',
  mine: 'mining',
  smelter: 'kindling',
  pill_furnace: 'kindling',
  kitchen: 'crafting',
  winery: 'crafting',
  storage: 'hauling',
  tower: 'guarding',
};

export const BY_LEVEL = {
  workers: [4, 9, 15],
  pacePercent: [100, 125, 150],
  trayBatches: [12, 24, 48],
  /** A hauler comes for a tray that holds this much work. */
  hauledWorkMs: [20 * MINUTE_MS, 30 * MINUTE_MS, 45 * MINUTE_MS],
  /** Of each item. Haulers stop there; the player's own hands do not. */
  storedItems: [200, 500, 1200],
  beds: [2, 3, 4],
  mealLastsMs: [40 * MINUTE_MS, 60 * MINUTE_MS, 80 * MINUTE_MS],
  towerDamagePerSecond: [6, 10, 16],
  wallStrength: [120, 300, 700],
  /** The level to which a drill yard raises a beast, and the rank at which a drum tower can dare an overlord. */
  drilledTo: [12, 16, 20],
  daredTo: [2, 3, 5],
} as const;

/** One level at the drill yard: `each`, and `perLevel` for each level that the beast has. */
export const DRILL: { each: Stack; perLevel: readonly Stack[] } = {
  each: { item: 'realm_pill', count: 1 },
  perLevel: stacks({ spirit_herb: 10, beast_sinew: 3 }),
};

export const WORK = {
  tileMs: 800,
  playerTileMs: 220,
  vigourMs: 50 * MINUTE_MS,
  /** In a hut. Without a bed it takes twice as long. */
  sleepMs: 10 * MINUTE_MS,
  eatMs: 20 * SECOND_MS,
  /** With nothing to eat, farmers and haulers go on at this pace, so that a famine can end. The rest stop. */
  starvingPacePercent: 50,
  /** How often an idle worker looks again, for what the player has brought home. */
  idleMs: 5 * MINUTE_MS,
  /** The same, for one who waits on another worker, and will be called. */
  dozeMs: 30 * MINUTE_MS,
  /** A worker fetches the inputs of this much work. */
  fetchedWorkMs: 60 * MINUTE_MS,
  /** At a pace of 100%. */
  haulBatches: 6,
} as const;

/** The first that there is enough of is eaten. */
export const MEALS = stacks({ millet: 2, berries: 3 });
/** Work leaves this much millet for the trough. */
export const FEED_RESERVE: Stack = { item: 'millet', count: 20 };

/** What a technology makes of the figure that it improves. */
export const TECH_PERCENTS = { carrying_poles: 200, straw_beds: 60, fire_arrows: 150, ledgers: 200 } as const;

export const RAIDS = {
  everyNights: 6,
  towerRangeTiles: 4,
  /** Of a guard's attack, added to its tower's damage each second. */
  guardPercent: 15,
  /** How long the workers hide after a raid gets through. */
  frightMs: 5 * MINUTE_MS,
} as const;

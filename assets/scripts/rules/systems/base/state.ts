import * as v from 'valibot';
import { BAND_IDS, type BandId } from '../../../data/base/bands';
import { BUILDING_IDS, TOP_LEVEL, type BuildingId } from '../../../data/base/buildings';
import { ORDER_IDS, type OrderId } from '../../../data/base/caravans';
import { HALL_IDS, type HallId } from '../../../data/base/pagoda';
import { BASE_PLAN } from '../../../data/base/plan';
import { JOB_IDS, type JobId } from '../../../data/base/rates';
import { TECH_IDS, type TechId } from '../../../data/base/techs';
import { WEATHER_IDS, type WeatherId } from '../../../data/base/weathers';
import { ITEM_IDS, type ItemId } from '../../../data/items';
import { time, whole } from '../../core';
import { mapOf, markOf, tileSchema, walkerAt, walkerSchema, type Tile, type Walker } from '../../world';

/** The sides that a door can be on, in the order of turning. */
export const SIDES = ['s', 'w', 'n', 'e'] as const;
export type Side = (typeof SIDES)[number];

/** A footprint's top left tile, and the side of its door. */
export interface Plot extends Tile {
  readonly door: Side;
}

export interface Building {
  uid: number;
  kind: BuildingId;
  plot: Plot;
  level: number;
  job: JobId | null;
  /** Batches whose inputs have been brought, the one in hand included. */
  supplied: number;
  /** On the batch in hand: milliseconds times the pace in percent. */
  progress: number;
  /** Finished batches, waiting to be hauled or collected. */
  tray: number;
}

const BUSY = ['to_post', 'working', 'guarding', 'fetching', 'to_tray', 'carrying'] as const;
const RESTING = ['to_trough', 'eating', 'to_bed', 'sleeping', 'sleeping_rough', 'hiding'] as const;
/** Why a worker is idle. */
export const HITCHES = ['tray_full', 'no_inputs', 'no_food', 'no_trough', 'store_full', 'no_way'] as const;
const CHORES = [...BUSY, ...RESTING, ...HITCHES, 'standing_by'] as const;
export type Chore = (typeof CHORES)[number];

export interface Worker {
  beast: number;
  /** The uid of its building. */
  post: number;
  chore: Chore;
  /** The same tile, unless it is walking. */
  from: Tile;
  to: Tile;
  startedAt: number;
  endsAt: number;
  pacePercent: number;
  /** A hauler carries batches of a job's product, and anyone else those of its inputs. */
  load: { job: JobId; batches: number } | null;
  hungryAt: number;
  /** How much longer it can work before it sleeps. */
  vigourMs: number;
}

/** Worked out whole when it starts, so that watching it, then or later, is only a matter of drawing. */
export interface Raid {
  band: BandId;
  startedAt: number;
  /** Each tile that the raiders reach, and when they leave it, from the start. */
  trail: (Tile & { untilMs: number })[];
  fallsMs: number[];
  isOver: boolean;
}

export interface Caravan {
  /** How many came before it, which settles its orders. */
  number: number;
  loaded: OrderId[];
  /** When the next comes, once this one has a load. */
  nextAt: number;
}

export const PACK_SORTS = ['use', 'rarity', 'count'] as const;
export type PackSort = (typeof PACK_SORTS)[number];

export interface BaseState {
  /** Replaced whenever a building is placed, moved, upgraded or demolished: `siteOf` goes by its identity. */
  buildings: readonly Building[];
  nextUid: number;
  workers: Worker[];
  techs: TechId[];
  player: Walker;
  /** The latest raid. */
  raid: Raid | null;
  /** When it ends, or else when the next starts. */
  raidAt: number | null;
  /** The earliest of that and the ends of the workers' chores. */
  dueAt: number | null;
  /** What absences have brought since the player was last told. */
  news: { made: Partial<Record<JobId, number>>; raidsBeaten: number; raidsLost: number };
  /** The backpack starts with the items that the player has arranged, and sorts the rest. */
  pack: { arranged: ItemId[]; sort: PackSort };
  caravan: Caravan;
  /** The pagoda's storeys, by what they are. */
  halls: Partial<Record<HallId, number>>;
  weather: WeatherId | null;
}

export function noNews(): BaseState['news'] {
  return { made: {}, raidsBeaten: 0, raidsLost: 0 };
}

function firstCaravan(): Caravan {
  return { number: 0, loaded: [], nextAt: 0 };
}

export function newBaseState(): BaseState {
  return {
    buildings: [],
    nextUid: 1,
    workers: [],
    techs: [],
    player: walkerAt(markOf(mapOf(BASE_PLAN), 'start')),
    raid: null,
    raidAt: null,
    dueAt: null,
    news: noNews(),
    pack: { arranged: [], sort: 'use' },
    caravan: firstCaravan(),
    halls: {},
    weather: null,
  };
}

const MOST_BATCHES = 1000;
/** With every rematch won, the best beast works the furnace at over ten times the plain pace. */
const MOST_PACE_PERCENT = 10_000;

const job = v.picklist(JOB_IDS);
const batches = v.pipe(whole, v.maxValue(MOST_BATCHES));

const building = v.object({
  uid: whole,
  kind: v.picklist(BUILDING_IDS),
  plot: v.object({ ...tileSchema.entries, door: v.picklist(SIDES) }),
  level: v.pipe(whole, v.minValue(1), v.maxValue(TOP_LEVEL)),
  job: v.nullable(job),
  supplied: batches,
  progress: time,
  tray: batches,
});

const worker = v.object({
  beast: whole,
  post: whole,
  chore: v.picklist(CHORES),
  from: tileSchema,
  to: tileSchema,
  startedAt: time,
  endsAt: time,
  pacePercent: v.pipe(whole, v.maxValue(MOST_PACE_PERCENT)),
  load: v.nullable(v.object({ job, batches })),
  hungryAt: time,
  vigourMs: time,
});

const raid = v.object({
  band: v.picklist(BAND_IDS),
  startedAt: time,
  trail: v.pipe(v.array(v.object({ ...tileSchema.entries, untilMs: time })), v.minLength(1)),
  fallsMs: v.array(time),
  isOver: v.boolean(),
});

export const baseSchema: v.GenericSchema<unknown, BaseState> = v.object({
  buildings: v.array(building),
  nextUid: whole,
  workers: v.array(worker),
  techs: v.array(v.picklist(TECH_IDS)),
  player: walkerSchema,
  raid: v.nullable(raid),
  raidAt: v.nullable(time),
  dueAt: v.nullable(time),
  news: v.object({ made: v.record(job, whole), raidsBeaten: whole, raidsLost: whole }),
  pack: v.object({ arranged: v.array(v.picklist(ITEM_IDS)), sort: v.picklist(PACK_SORTS) }),
  caravan: v.optional(v.object({ number: whole, loaded: v.array(v.picklist(ORDER_IDS)), nextAt: time }), firstCaravan),
  halls: v.optional(v.record(v.picklist(HALL_IDS), batches), () => ({})),
  weather: v.optional(v.nullable(v.picklist(WEATHER_IDS)), null),
});

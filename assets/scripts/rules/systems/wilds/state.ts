import * as v from 'valibot';
import { BY_LEVEL } from '../../../data/base/rates';
import type { Stack } from '../../../data/items';
import {
  HOTBAR_ITEM_IDS,
  ORB_IDS,
  WEAPON_IDS,
  type HotbarItemId,
  type OrbId,
  type WeaponId,
} from '../../../data/wilds/kit';
import { CHEST_IDS, LAND_IDS, type ChestId, type LandId } from '../../../data/wilds/lands';
import type { SpeciesId } from '../../../data/wilds/species';
import { BOX_SIZE, HOTBAR_SLOTS, NEEDS, TEAM_SIZE } from '../../../data/wilds/tuning';
import { places, time, whole } from '../../core';
import { tileSchema, type Tile } from '../../world';
import { beastSchema, speciesSchema, type OwnedBeast } from './beast';
import { stacksSchema, tripSchema, type Trip } from './trip';

/** What the goal line asks for, and nothing else in the state would show. */
const DEEDS = ['ate', 'rode', 'saw_night'] as const;
export type Deed = (typeof DEEDS)[number];

/** Where the last trip ended. */
export interface Bookmark {
  land: LandId;
  tile: Tile;
  riding: boolean;
}

/** A haul that was dropped in a faint. */
export interface Bundle {
  at: Tile;
  holds: Stack[];
}

export interface WildsState {
  beasts: OwnedBeast[];
  nextUid: number;
  /** Uids. The first walks beside the player. */
  team: number[];
  /** Every species ever caught. */
  codex: SpeciesId[];
  hotbar: (HotbarItemId | null)[];
  /** Null for the best one owned. */
  weapon: WeaponId | null;
  orb: OrbId;
  belly: number;
  /** The lands whose boss has been beaten. */
  conquered: LandId[];
  bossBackAt: Partial<Record<LandId, number>>;
  /** The highest rank at which each land's overlord has been beaten. */
  overthrown: Partial<Record<LandId, number>>;
  /** The land whose overlord comes out a rank above that. */
  dared: LandId | null;
  /** The lands that the player has set foot in since their rare beast came. */
  heard: LandId[];
  bundles: Partial<Record<LandId, Bundle>>;
  /** By land and tile, for the resources that have been gathered. */
  regrownAt: Record<string, number>;
  chests: ChestId[];
  deeds: Deed[];
  bookmark: Bookmark | null;
  trip: Trip | null;
}

export function newWildsState(): WildsState {
  return {
    beasts: [],
    nextUid: 1,
    team: [],
    codex: [],
    hotbar: ['berries', 'wicker_orb', null, null, null],
    weapon: null,
    orb: 'wicker_orb',
    belly: NEEDS.firstBelly,
    conquered: [],
    bossBackAt: {},
    overthrown: {},
    dared: null,
    heard: [],
    bundles: {},
    regrownAt: {},
    chests: [],
    deeds: [],
    bookmark: null,
    trip: null,
  };
}

export function noteDeed({ deeds }: WildsState, deed: Deed): void {
  if (!deeds.includes(deed)) deeds.push(deed);
}

const landSchema = v.picklist(LAND_IDS);

export const wildsSchema: v.GenericSchema<unknown, WildsState> = v.object({
  beasts: v.pipe(v.array(beastSchema), v.maxLength(BOX_SIZE)),
  nextUid: whole,
  team: v.pipe(v.array(whole), v.maxLength(TEAM_SIZE)),
  codex: v.array(speciesSchema),
  hotbar: places(v.nullable(v.picklist(HOTBAR_ITEM_IDS)), HOTBAR_SLOTS, () => null),
  weapon: v.nullable(v.picklist(WEAPON_IDS)),
  orb: v.picklist(ORB_IDS),
  belly: v.pipe(whole, v.maxValue(NEEDS.fullBelly)),
  conquered: v.array(landSchema),
  bossBackAt: v.record(landSchema, time),
  overthrown: v.optional(v.record(landSchema, v.pipe(whole, v.maxValue(Math.max(...BY_LEVEL.daredTo)))), () => ({})),
  dared: v.optional(v.nullable(landSchema), null),
  heard: v.optional(v.array(landSchema), () => []),
  bundles: v.optional(v.record(landSchema, v.object({ at: tileSchema, holds: stacksSchema })), () => ({})),
  regrownAt: v.record(v.string(), time),
  chests: v.array(v.picklist(CHEST_IDS)),
  deeds: v.array(v.picklist(DEEDS)),
  bookmark: v.nullable(v.object({ land: landSchema, tile: tileSchema, riding: v.boolean() })),
  trip: v.nullable(tripSchema),
});

// A visit to a land: all that moves in it. It exists only while the player is there.
import * as v from 'valibot';
import { ITEM_IDS, type Stack } from '../../../data/items';
import { LAND_BOSS_IDS, type LandBossId } from '../../../data/wilds/bosses';
import { ORB_IDS, type OrbId } from '../../../data/wilds/kit';
import { LAND_IDS, type LandId } from '../../../data/wilds/lands';
import { MOVE_IDS, MOVES, type MoveId } from '../../../data/wilds/moves';
import { OVERLORD_IDS } from '../../../data/wilds/overlords';
import { SPECIES_IDS, type SpeciesId } from '../../../data/wilds/species';
import { TOP_BEAST_LEVEL } from '../../../data/wilds/tuning';
import { time, whole } from '../../core';
import { DIRECTIONS, tileSchema, walkerAt, walkerSchema, type Direction, type Tile, type Walker } from '../../world';

export type BeastKind = SpeciesId | LandBossId;

export interface Body {
  walker: Walker;
  hp: number;
  /** When it next decides what to do. */
  actAt: number;
  /** When it may next strike. */
  readyAt: number;
  slowEndsAt: number;
  guardEndsAt: number;
}

export interface Beast<Kind extends BeastKind = BeastKind> extends Body {
  kind: Kind;
  level: number;
  skillAt: number;
}

export interface Pet extends Beast<SpeciesId> {
  uid: number;
}

/** A dazed one is beaten, and lies still for a while before it runs off. A gone one comes back to its den. */
const MOODS = ['patrol', 'chase', 'flee', 'dazed', 'gone'] as const;

export interface Roamer extends Beast {
  den: Tile;
  mood: (typeof MOODS)[number];
  moodEndsAt: number;
  /** A boss's place in its pattern. */
  phase: number;
  casts: number;
}

/** `from` is where the walk began: one path serves for all its steps. With `use`, `to` is a `Find`. */
export type Errand =
  | { kind: 'rest' }
  | { kind: 'steer'; direction: Direction }
  | { kind: 'walk' | 'use'; from: Tile; to: Tile; swings: number }
  | { kind: 'fight' };

export interface Wanderer extends Body {
  errand: Errand;
  stamina: number;
  running: boolean;
  riding: boolean;
  /** Nothing hits him until then. */
  landsAt: number;
  /** When he may next eat. */
  chewedAt: number;
}

/** One strike of a move, on its way. */
export interface Hazard {
  /** A roamer's index, or null for the companion. */
  caster: number | null;
  move: MoveId;
  strike: number;
  from: Tile;
  foeAt: Tile;
  landsAt: number;
}

export interface Throw {
  orb: OrbId;
  roamer: number;
  chancePercent: number;
  endsAt: number;
}

export interface Trip {
  land: LandId;
  /** The earliest of all the times below, kept so that the clock need not search. */
  dueAt: number;
  pulseAt: number;
  commandedAt: number;
  /** Nothing has moved since `commandedAt`. */
  paused: boolean;
  lastBlowAt: number;
  hero: Wanderer;
  /** In the team's order. */
  pets: Pet[];
  roamers: Roamer[];
  /** The index of the roamer that the player and his companion are set on. */
  target: number | null;
  hazards: Hazard[];
  thrown: Throw | null;
  /** What has been gathered, and would be dropped in a faint. It is in the warehouse meanwhile. */
  haul: Stack[];
  /** The beast that struck an overlord last, and how many times in a row. */
  tempered: { uid: number; blows: number };
}

export function newBody(tile: Tile, hp: number, now: number): Body {
  return { walker: walkerAt(tile), hp, actAt: now, readyAt: 0, slowEndsAt: 0, guardEndsAt: 0 };
}

export const levelSchema = v.pipe(whole, v.minValue(1), v.maxValue(TOP_BEAST_LEVEL));

export const stacksSchema = v.array(v.object({ item: v.picklist(ITEM_IDS), count: whole }));

const body = { walker: walkerSchema, hp: whole, actAt: time, readyAt: time, slowEndsAt: time, guardEndsAt: time };
const beast = { ...body, level: levelSchema, skillAt: time };

const errandSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['rest', 'fight']) }),
  v.object({ kind: v.literal('steer'), direction: v.picklist(DIRECTIONS) }),
  v.object({ kind: v.picklist(['walk', 'use']), from: tileSchema, to: tileSchema, swings: whole }),
]);

function hasNoLooseEnds({ roamers, target, hazards, thrown }: Trip): boolean {
  const indices = [target, thrown && thrown.roamer, ...hazards.map(({ caster }) => caster)];
  return (
    indices.every((index) => index === null || index < roamers.length) &&
    hazards.every(({ move, strike }) => strike < MOVES[move].strikes.length)
  );
}

const fieldsSchema: v.GenericSchema<unknown, Trip> = v.object({
  land: v.picklist(LAND_IDS),
  dueAt: time,
  pulseAt: time,
  commandedAt: time,
  paused: v.boolean(),
  lastBlowAt: time,
  hero: v.object({
    ...body,
    errand: errandSchema,
    stamina: whole,
    running: v.boolean(),
    riding: v.boolean(),
    landsAt: time,
    chewedAt: time,
  }),
  pets: v.array(v.object({ ...beast, kind: v.picklist(SPECIES_IDS), uid: whole })),
  roamers: v.array(
    v.object({
      ...beast,
      kind: v.picklist([...SPECIES_IDS, ...LAND_BOSS_IDS, ...OVERLORD_IDS]),
      den: tileSchema,
      mood: v.picklist(MOODS),
      moodEndsAt: time,
      phase: whole,
      casts: whole,
    }),
  ),
  target: v.nullable(whole),
  hazards: v.array(
    v.object({
      caster: v.nullable(whole),
      move: v.picklist(MOVE_IDS),
      strike: whole,
      from: tileSchema,
      foeAt: tileSchema,
      landsAt: time,
    }),
  ),
  thrown: v.nullable(v.object({ orb: v.picklist(ORB_IDS), roamer: whole, chancePercent: whole, endsAt: time })),
  haul: v.optional(stacksSchema, () => []),
  tempered: v.optional(v.object({ uid: whole, blows: whole }), () => ({ uid: 0, blows: 0 })),
});

export const tripSchema = v.pipe(fieldsSchema, v.check(hasNoLooseEnds));

import * as v from 'valibot';
import { ENCOUNTER_IDS, ENCOUNTERS, type EncounterId } from '../../../data/duel/encounters';
import { partOf, PIECE_IDS, PIECES, type PieceId } from '../../../data/duel/equipment';
import { BELL_IDS, CONDITION_IDS, type BellId, type ConditionId } from '../../../data/duel/move';
import { MOVE_IDS, type MoveId } from '../../../data/duel/moves';
import { DUEL_STAT_IDS, PILGRIM_IDS, type DuelStats } from '../../../data/duel/pilgrims';
import { REMEDY_IDS, type RemedyId } from '../../../data/duel/remedies';
import { DUEL } from '../../../data/duel/tuning';
import type { Stack } from '../../../data/items';
import { amount, whole } from '../../core';

export interface Standing {
  level: number;
  exp: number;
}

/** What is missing is kept, not what is left, so that a change of gear leaves a whole fighter whole. */
export interface Member extends Standing {
  wounds: number;
  mpSpent: number;
}

export interface Unit {
  /** Fixed when the battle starts. */
  stats: DuelStats;
  hp: number;
  mp: number;
  /** The turns that each has left. */
  conditions: Partial<Record<ConditionId, number>>;
  shell: number;
  /** Turns taken, which is a foe's place in its pattern. */
  turns: number;
  worn: PieceId[];
  /** The bell that it has unplugged. */
  bell: BellId | null;
  /** The moves in its ears, the latest first. Null for a foe that does not listen. */
  heard: MoveId[] | null;
}

/** Whom moves act on. A slot is a place in `units`: the party's three, then the foes. */
export interface Field {
  units: Unit[];
  /** While the lone foe stands among doubles: the slot in which it really is. */
  guise: number | null;
}

export type Outcome = 'won' | 'lost';

export interface Duel extends Field {
  encounter: EncounterId;
  /** The slots still to move in this round, the first of them now. */
  queue: number[];
  used: Partial<Record<RemedyId, number>>;
  outcome: Outcome | null;
  /** The party as it came in, and what it has been paid: only for the result screen. */
  before: Standing[];
  gold: number;
  loot: Stack[];
}

/** A piece that the party owns, and the slot of whoever has it on. */
export interface Holding {
  piece: PieceId;
  wearer: number | null;
}

export type WareId = RemedyId | PieceId;

export interface DuelState {
  /** In the order of PILGRIM_IDS. */
  party: Member[];
  wardrobe: Holding[];
  /** The least gold ever paid for each ware, and the most ever fetched by selling it. */
  leastPaid: Partial<Record<WareId, number>>;
  mostFetched: Partial<Record<WareId, number>>;
  battle: Duel | null;
  auto: boolean;
  fast: boolean;
}

export function newDuelState(): DuelState {
  const party = PILGRIM_IDS.map(() => ({ level: 1, exp: 0, wounds: 0, mpSpent: 0 }));
  return { party, wardrobe: [], leastPaid: {}, mostFetched: {}, battle: null, auto: false, fast: false };
}

const LARGEST = 1_000_000;
const small = v.pipe(whole, v.maxValue(LARGEST));
const standing = { level: v.pipe(whole, v.minValue(1), v.maxValue(DUEL.mostLevel)), exp: small };

const unit = v.object({
  stats: v.object(v.entriesFromList(DUEL_STAT_IDS, v.optional(small, 0))),
  hp: small,
  mp: small,
  conditions: v.record(v.picklist(CONDITION_IDS), small),
  shell: small,
  turns: whole,
  worn: v.optional(v.array(v.picklist(PIECE_IDS)), () => []),
  bell: v.optional(v.nullable(v.picklist(BELL_IDS)), null),
  heard: v.optional(v.nullable(v.array(v.picklist(MOVE_IDS))), null),
});

const battle = v.object({
  units: v.array(unit),
  guise: v.nullable(v.pipe(whole, v.minValue(DUEL.sideSize), v.maxValue(2 * DUEL.sideSize - 1))),
  encounter: v.picklist(ENCOUNTER_IDS),
  queue: v.array(whole),
  used: v.record(v.picklist(REMEDY_IDS), small),
  outcome: v.nullable(v.picklist(['won', 'lost'])),
  before: v.pipe(v.array(v.object(standing)), v.length(DUEL.sideSize)),
  gold: amount,
  loot: v.array(v.object({ item: v.picklist(REMEDY_IDS), count: small })),
});

function canGoOn({ units, queue, guise }: Duel): boolean {
  const sides = [units.slice(0, DUEL.sideSize), units.slice(DUEL.sideSize)];
  const queued = queue.length > 0 && queue.every((slot) => slot < units.length && units[slot].hp > 0);
  return queued && sides.every((side) => side.some(({ hp }) => hp > 0)) && (guise === null || sides[1].length === 1);
}

function isSound(duel: Duel): boolean {
  const { units, encounter, outcome } = duel;
  return (
    units.length === DUEL.sideSize + ENCOUNTERS[encounter].foes.length &&
    units.every(({ hp, mp, stats }) => stats.hp > 0 && hp <= stats.hp && mp <= stats.mp) &&
    (outcome !== null || canGoOn(duel))
  );
}

const holding = v.object({
  piece: v.picklist(PIECE_IDS),
  wearer: v.nullable(v.pipe(whole, v.maxValue(DUEL.sideSize - 1))),
});

const goldByWare = v.optional(v.record(v.picklist([...REMEDY_IDS, ...PIECE_IDS]), amount), () => ({}));

export function fits(piece: PieceId, slot: number): boolean {
  const { owner } = PIECES[piece];
  return PILGRIM_IDS.some((id, index) => index === slot && (owner ?? id) === id);
}

function isInOrder(wardrobe: readonly Holding[]): boolean {
  return wardrobe.every(({ piece, wearer }, index) => {
    const clashes = (other: Holding): boolean =>
      other.piece === piece || (wearer !== null && other.wearer === wearer && partOf(other.piece) === partOf(piece));
    return (wearer === null || fits(piece, wearer)) && !wardrobe.slice(0, index).some(clashes);
  });
}

export const duelSchema: v.GenericSchema<unknown, DuelState> = v.object({
  party: v.pipe(v.array(v.object({ ...standing, wounds: small, mpSpent: small })), v.length(DUEL.sideSize)),
  wardrobe: v.optional(
    v.pipe(
      v.array(holding),
      v.check((wardrobe) => isInOrder(wardrobe)),
    ),
    () => [],
  ),
  leastPaid: goldByWare,
  mostFetched: goldByWare,
  battle: v.nullable(
    v.pipe(
      battle,
      v.check((duel) => isSound(duel)),
    ),
  ),
  auto: v.boolean(),
  fast: v.boolean(),
});

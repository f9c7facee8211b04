// The statuses on one combatant. They are summed again only when one has changed or run out.
import { STATUS_IDS, STATUSES, type StatusId, type StatusKind, type SwayId } from '../../data/statuses';
import { BATTLE } from '../../data/tuning';
import { arenaTime, gameTime, NEVER, type ArenaClock } from './clock';
import type { Body } from './record';

/** A row of `STATUSES`, compiled. */
export interface StatusRule {
  readonly id: StatusId;
  /** In the table. */
  readonly place: number;
  readonly kind: StatusKind;
  /** 1 for what it raises, and -1 for what it lowers. */
  readonly signs: Readonly<Record<SwayId, number>>;
  readonly sways: boolean;
  readonly stopsStrikes: boolean;
  readonly stopsSkills: boolean;
  readonly taunts: boolean;
  /** Any of those three, so that its end is a part of the sums. */
  readonly isTimed: boolean;
  readonly wounds: boolean;
  readonly wearsOff: boolean;
}

/** One status from one giver. */
interface Slot {
  readonly rule: StatusRule;
  readonly by: number;
  power: number;
  endsAt: number;
  /** The same status, from another giver. */
  readonly older: Slot | undefined;
}

/** What the statuses that are working come to. `dealt`, `taken` and `speed` are what they make of a hundred. */
interface Sums extends Record<SwayId, number> {
  strikesStoppedUntil: number;
  skillsStoppedUntil: number;
  tauntsUntil: number;
}

export interface Statuses {
  /** All that it has ever had. They are kept in order, so that no result depends on which came first. */
  readonly slots: Slot[];
  /** The last that was made for each status, by its place. */
  readonly newest: (Slot | undefined)[];
  /** Those that count in the sums, and those that wound. */
  readonly summed: Slot[];
  readonly wounds: Slot[];
  /** Read them with `sumsOf`. */
  readonly sums: Sums;
  /** From then on they are out of date. */
  summedUntil: number;
}

function compile(id: StatusId, place: number): StatusRule {
  const { kind, raises = [], lowers = [], stops, taunts = false, wounds = false, wearsOff = false } = STATUSES[id];
  const sign = (sway: SwayId): number => Number(raises.includes(sway)) - Number(lowers.includes(sway));
  return {
    id,
    place,
    kind,
    signs: { dealt: sign('dealt'), taken: sign('taken'), speed: sign('speed'), miss: sign('miss') },
    sways: raises.length + lowers.length > 0,
    stopsStrikes: stops === 'everything' || stops === 'strikes',
    stopsSkills: stops === 'everything' || stops === 'skills',
    taunts,
    isTimed: taunts || stops !== undefined,
    wounds,
    wearsOff,
  };
}

const RULES = STATUS_IDS.map(compile);
const NO_SLOTS = RULES.map((): Slot | undefined => undefined);

export function statusRule(id: StatusId): StatusRule {
  return RULES[STATUS_IDS.indexOf(id)];
}

export function noStatuses(): Statuses {
  const sums = {
    dealt: 100,
    taken: 100,
    speed: 100,
    miss: 0,
    strikesStoppedUntil: 0,
    skillsStoppedUntil: 0,
    tauntsUntil: 0,
  };
  return { slots: [], newest: NO_SLOTS.slice(), summed: [], wounds: [], sums, summedUntil: NEVER };
}

export function hasStatus({ slots }: Statuses, id: StatusId, now: number): boolean {
  for (let at = 0; at < slots.length; at++) if (slots[at].endsAt > now && slots[at].rule.id === id) return true;
  return false;
}

export function sumsOf(statuses: Statuses, now: number): Readonly<Sums> {
  if (now >= statuses.summedUntil) sumUp(statuses, now);
  return statuses.sums;
}

function sumUp(statuses: Statuses, now: number): void {
  const { summed, sums } = statuses;
  let dealt = 0;
  let taken = 0;
  let speed = 0;
  let miss = 0;
  let until = NEVER;
  sums.strikesStoppedUntil = sums.skillsStoppedUntil = sums.tauntsUntil = 0;
  for (let at = 0; at < summed.length; at++) {
    if (summed[at].endsAt <= now) continue;
    const { rule, power, endsAt } = summed[at];
    if (rule.stopsStrikes) sums.strikesStoppedUntil = Math.max(sums.strikesStoppedUntil, endsAt);
    if (rule.stopsSkills) sums.skillsStoppedUntil = Math.max(sums.skillsStoppedUntil, endsAt);
    if (rule.taunts) sums.tauntsUntil = Math.max(sums.tauntsUntil, endsAt);
    if (!rule.sways) continue;
    const { signs } = rule;
    dealt += signs.dealt * power;
    taken += signs.taken * power;
    speed += signs.speed * power;
    miss += signs.miss * power;
    until = Math.min(until, endsAt);
  }
  sums.dealt = swayed(dealt);
  sums.taken = swayed(taken);
  sums.speed = swayed(speed);
  sums.miss = miss;
  statuses.summedUntil = until;
}

function swayed(power: number): number {
  return 100 + power > BATTLE.leastPercent ? 100 + power : BATTLE.leastPercent;
}

function comesBefore(slot: Slot, other: Slot): boolean {
  return slot.rule === other.rule ? slot.by < other.by : slot.rule.place < other.rule.place;
}

function insert(slots: Slot[], slot: Slot): void {
  let at = slots.push(slot) - 1;
  for (; at > 0 && comesBefore(slot, slots[at - 1]); at--) slots[at] = slots[at - 1];
  slots[at] = slot;
}

function newSlot(statuses: Statuses, rule: StatusRule, by: number): Slot {
  const slot = { rule, by, power: 0, endsAt: 0, older: statuses.newest[rule.place] };
  statuses.newest[rule.place] = slot;
  insert(statuses.slots, slot);
  if (rule.sways || rule.isTimed) insert(statuses.summed, slot);
  if (rule.wounds) insert(statuses.wounds, slot);
  return slot;
}

export function slotFor(statuses: Statuses, rule: StatusRule, by: number): Slot {
  let slot = statuses.newest[rule.place];
  while (slot !== undefined && slot.by !== by) slot = slot.older;
  return slot ?? newSlot(statuses, rule, by);
}

/** Whether it took the place of what its giver had given before. */
export function renew(statuses: Statuses, slot: Slot, power: number, endsAt: number, now: number): boolean {
  const isWorking = slot.endsAt > now;
  const isSame = isWorking && power === slot.power;
  if (isSame ? endsAt <= slot.endsAt : isWorking && power < slot.power) return false;
  slot.power = power;
  slot.endsAt = endsAt;
  if (slot.rule.isTimed || (slot.rule.sways && !isSame)) statuses.summedUntil = 0;
  return true;
}

function end(statuses: Statuses, slot: Slot): void {
  slot.endsAt = 0;
  if (slot.rule.isTimed || slot.rule.sways) statuses.summedUntil = 0;
}

export function endStatuses(statuses: Statuses, kind: StatusKind): void {
  const { slots } = statuses;
  for (let at = 0; at < slots.length; at++) if (slots[at].rule.kind === kind) end(statuses, slots[at]);
}

/** Ends one status, whoever gave it, and says how strong it was. */
export function takeStatus(statuses: Statuses, rule: StatusRule, now: number): number {
  const { slots } = statuses;
  let power = 0;
  for (let at = 0; at < slots.length; at++) {
    if (slots[at].rule !== rule || slots[at].endsAt <= now) continue;
    power += slots[at].power;
    end(statuses, slots[at]);
  }
  return power;
}

export function wearOff(statuses: Statuses, hits: number): void {
  const { slots } = statuses;
  for (let at = 0; at < slots.length; at++) {
    if (!slots[at].rule.wearsOff) continue;
    slots[at].power -= hits;
    statuses.summedUntil = 0;
    if (slots[at].power <= 0) slots[at].endsAt = 0;
  }
}

export function prolongStatuses(statuses: Statuses, ms: number): void {
  const { slots } = statuses;
  for (let at = 0; at < slots.length; at++) slots[at].endsAt += ms;
  statuses.summedUntil = 0;
}

export function liftStatuses(clock: ArenaClock, statuses: Statuses, body: Body): void {
  const { slots } = statuses;
  for (let at = 0; at < slots.length; at++) slots[at].endsAt = 0;
  for (let at = 0; at < body.statuses.length; at++) {
    const { id, by, power, endsAt } = body.statuses[at];
    const slot = slotFor(statuses, statusRule(id), by);
    slot.power = power;
    slot.endsAt = arenaTime(clock, endsAt);
  }
  if (slots.length > 0) statuses.summedUntil = 0;
}

/** Those that had run out by `now` are dropped. */
export function putStatusesBack(clock: ArenaClock, { slots }: Statuses, body: Body, now: number): void {
  let kept = 0;
  for (let at = 0; at < slots.length; at++) {
    const { rule, by, power, endsAt } = slots[at];
    if (endsAt > now) body.statuses[kept++] = { id: rule.id, by, power, endsAt: gameTime(clock, endsAt) };
  }
  if (kept < body.statuses.length) body.statuses.length = kept;
}

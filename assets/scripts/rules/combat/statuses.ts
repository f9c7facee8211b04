// The statuses on one combatant. Each is chained to what it affects, and runs out with no work done.
import { STATUS_IDS, STATUSES, type StatusId, type StatusKind, type SwayId } from '../../data/statuses';
import { BATTLE } from '../../data/tuning';
import { arenaTime, gameTime, type ArenaClock } from './clock';
import type { Body } from './record';

/** All that a status can affect. */
type Aspect = SwayId | 'wounds' | 'strikes' | 'skills' | 'taunts' | 'wearsOff';

/** A row of `STATUSES`, compiled. */
export interface StatusRule {
  readonly id: StatusId;
  /** In the table. */
  readonly place: number;
  readonly kind: StatusKind;
  /** Whether it can put off its bearer's next turn. */
  readonly delays: boolean;
  readonly stopsSkills: boolean;
  readonly taunts: boolean;
  readonly affects: readonly { aspect: Aspect; sign: number }[];
}

/** One status from one giver. */
interface Slot {
  readonly rule: StatusRule;
  readonly by: number;
  power: number;
  endsAt: number;
}

/** Chains and not lists: most are empty or one long. */
interface Link {
  readonly slot: Slot;
  readonly sign: number;
  readonly next: Link | undefined;
}

export interface Statuses extends Record<Aspect, Link | undefined> {
  /** All that it has ever had. They and the chains are kept in order, so that no sum depends on which came first. */
  readonly slots: Slot[];
}

function compile(id: StatusId, place: number): StatusRule {
  const { kind, raises = [], lowers = [], stops, taunts = false, wounds, wearsOff } = STATUSES[id];
  const stopsSkills = stops === 'everything' || stops === 'skills';
  const raised: Aspect[] = raises.slice();
  if (wounds) raised.push('wounds');
  if (taunts) raised.push('taunts');
  if (wearsOff) raised.push('wearsOff');
  if (stopsSkills) raised.push('skills');
  if (stops === 'everything' || stops === 'strikes') raised.push('strikes');
  const affects = [...raised.map((aspect) => ({ aspect, sign: 1 })), ...lowers.map((aspect) => ({ aspect, sign: -1 }))];
  return { id, place, kind, delays: stops !== undefined, stopsSkills, taunts, affects };
}

const RULES = STATUS_IDS.map(compile);

export function statusRule(id: StatusId): StatusRule {
  return RULES[STATUS_IDS.indexOf(id)];
}

export function noStatuses(): Statuses {
  return {
    slots: [],
    dealt: undefined,
    taken: undefined,
    speed: undefined,
    miss: undefined,
    wounds: undefined,
    strikes: undefined,
    skills: undefined,
    taunts: undefined,
    wearsOff: undefined,
  };
}

export function hasStatus({ slots }: Statuses, id: StatusId, now: number): boolean {
  for (let at = 0; at < slots.length; at++) if (slots[at].endsAt > now && slots[at].rule.id === id) return true;
  return false;
}

/** What those of a chain that are working add up to. */
export function powerOf(first: Link | undefined, now: number): number {
  let power = 0;
  for (let link = first; link !== undefined; link = link.next) {
    if (link.slot.endsAt > now) power += link.sign * link.slot.power;
  }
  return power;
}

/** What they make of a hundred. */
export function swayPercent(first: Link | undefined, now: number): number {
  if (first === undefined) return 100;
  const percent = 100 + powerOf(first, now);
  return percent > BATTLE.leastPercent ? percent : BATTLE.leastPercent;
}

/** When the last of a chain runs out. */
export function endOf(first: Link | undefined): number {
  let endsAt = 0;
  for (let link = first; link !== undefined; link = link.next) if (link.slot.endsAt > endsAt) endsAt = link.slot.endsAt;
  return endsAt;
}

function comesBefore(slot: Slot, other: Slot): boolean {
  return slot.rule === other.rule ? slot.by < other.by : slot.rule.place < other.rule.place;
}

function linked(first: Link | undefined, slot: Slot, sign: number): Link {
  if (first === undefined || comesBefore(slot, first.slot)) return { slot, sign, next: first };
  return { slot: first.slot, sign: first.sign, next: linked(first.next, slot, sign) };
}

function newSlot(statuses: Statuses, rule: StatusRule, by: number): Slot {
  const { slots } = statuses;
  const slot = { rule, by, power: 0, endsAt: 0 };
  let at = slots.push(slot) - 1;
  for (; at > 0 && comesBefore(slot, slots[at - 1]); at--) slots[at] = slots[at - 1];
  slots[at] = slot;
  for (let each = 0; each < rule.affects.length; each++) {
    const { aspect, sign } = rule.affects[each];
    statuses[aspect] = linked(statuses[aspect], slot, sign);
  }
  return slot;
}

export function slotFor(statuses: Statuses, rule: StatusRule, by: number): Slot {
  const { slots } = statuses;
  for (let at = 0; at < slots.length; at++) if (slots[at].rule === rule && slots[at].by === by) return slots[at];
  return newSlot(statuses, rule, by);
}

/** Whether it took the place of what its giver had given before. */
export function renew(slot: Slot, power: number, endsAt: number, now: number): boolean {
  if (slot.endsAt > now && (power < slot.power || (power === slot.power && endsAt <= slot.endsAt))) return false;
  slot.power = power;
  slot.endsAt = endsAt;
  return true;
}

export function endStatuses({ slots }: Statuses, kind: StatusKind): void {
  for (let at = 0; at < slots.length; at++) if (slots[at].rule.kind === kind) slots[at].endsAt = 0;
}

/** Ends one status, whoever gave it, and says how strong it was. */
export function takeStatus({ slots }: Statuses, rule: StatusRule, now: number): number {
  let power = 0;
  for (let at = 0; at < slots.length; at++) {
    if (slots[at].rule !== rule || slots[at].endsAt <= now) continue;
    power += slots[at].power;
    slots[at].endsAt = 0;
  }
  return power;
}

export function wearOff(statuses: Statuses, hits: number): void {
  for (let link = statuses.wearsOff; link !== undefined; link = link.next) {
    link.slot.power -= hits;
    if (link.slot.power <= 0) link.slot.endsAt = 0;
  }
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

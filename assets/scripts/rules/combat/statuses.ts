// The statuses on one combatant. Each is chained to what it affects, and runs out with no work done.
import { STATUS_IDS, STATUSES, type StatusId, type SwayId } from '../../data/statuses';
import { BATTLE } from '../../data/tuning';
import { arenaTime, gameTime, type ArenaClock } from './clock';
import type { Body } from './record';

/** All that a status can affect. */
type Aspect = SwayId | 'wounds' | 'strikes' | 'skills' | 'taunts';

/** A row of `STATUSES`, compiled. */
export interface StatusRule {
  readonly id: StatusId;
  /** In the table. */
  readonly place: number;
  readonly harmful: boolean;
  /** Whether it can put off its bearer's next turn. */
  readonly delays: boolean;
  readonly taunts: boolean;
  readonly affects: readonly { aspect: Aspect; sign: number }[];
}

interface Slot {
  readonly rule: StatusRule;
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
  /** One for each status that it has ever had, in the table's order. */
  readonly slots: Slot[];
}

function compile(id: StatusId, place: number): StatusRule {
  const { harmful, raises = [], lowers = [], stops, taunts = false, wounds } = STATUSES[id];
  const raised: Aspect[] = raises.slice();
  if (wounds) raised.push('wounds');
  if (taunts) raised.push('taunts');
  if (stops) raised.push('skills');
  if (stops === 'everything') raised.push('strikes');
  const affects = [...raised.map((aspect) => ({ aspect, sign: 1 })), ...lowers.map((aspect) => ({ aspect, sign: -1 }))];
  return { id, place, harmful, delays: stops !== undefined, taunts, affects };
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
  };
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

function newSlot(statuses: Statuses, rule: StatusRule): Slot {
  const { slots } = statuses;
  const slot = { rule, power: 0, endsAt: 0 };
  let at = slots.push(slot) - 1;
  for (; at > 0 && slots[at - 1].rule.place > rule.place; at--) slots[at] = slots[at - 1];
  slots[at] = slot;
  for (let each = 0; each < rule.affects.length; each++) {
    const { aspect, sign } = rule.affects[each];
    statuses[aspect] = { slot, sign, next: statuses[aspect] };
  }
  return slot;
}

function slotFor(statuses: Statuses, rule: StatusRule): Slot {
  const { slots } = statuses;
  for (let at = 0; at < slots.length; at++) if (slots[at].rule === rule) return slots[at];
  return newSlot(statuses, rule);
}

/** Whether it took the place of what was there. */
export function addStatus(statuses: Statuses, rule: StatusRule, power: number, endsAt: number, now: number): boolean {
  const slot = slotFor(statuses, rule);
  if (slot.endsAt > now && (power < slot.power || (power === slot.power && endsAt <= slot.endsAt))) return false;
  slot.power = power;
  slot.endsAt = endsAt;
  return true;
}

export function endStatuses({ slots }: Statuses, harmful: boolean): void {
  for (let at = 0; at < slots.length; at++) if (slots[at].rule.harmful === harmful) slots[at].endsAt = 0;
}

export function liftStatuses(clock: ArenaClock, statuses: Statuses, body: Body): void {
  const { slots } = statuses;
  for (let at = 0; at < slots.length; at++) slots[at].endsAt = 0;
  for (let at = 0; at < body.statuses.length; at++) {
    const { id, power, endsAt } = body.statuses[at];
    const slot = slotFor(statuses, statusRule(id));
    slot.power = power;
    slot.endsAt = arenaTime(clock, endsAt);
  }
}

/** Those that had run out by `now` are dropped. */
export function putStatusesBack(clock: ArenaClock, { slots }: Statuses, body: Body, now: number): void {
  let kept = 0;
  for (let at = 0; at < slots.length; at++) {
    const { rule, power, endsAt } = slots[at];
    if (endsAt > now) body.statuses[kept++] = { id: rule.id, power, endsAt: gameTime(clock, endsAt) };
  }
  if (kept < body.statuses.length) body.statuses.length = kept;
}

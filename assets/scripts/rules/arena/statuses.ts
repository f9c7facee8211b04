// Each status has a slot of its own on each combatant, so that none is ever searched for, summed or swept away.
import { STATUS_IDS, type StatusId } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import type { Arena } from './arena';
import type { Combatant } from './combatants';
import type { Move } from './moves';
import { plan } from './turns';

interface Slot {
  endsAt: number;
  power: number;
}

/** By name, and `all` in the order of `STATUS_IDS`. */
export type Statuses = Readonly<Record<StatusId, Slot>> & { readonly all: readonly Slot[] };

function empty(): Slot {
  return { endsAt: 0, power: 0 };
}

export function noStatuses(): Statuses {
  const all = [empty(), empty(), empty(), empty(), empty(), empty(), empty(), empty(), empty(), empty(), empty()];
  const [might, haste, guard, taunt, stun, weak, exposed, slow, blind, poison, silence] = all;
  return { all, might, haste, guard, taunt, stun, weak, exposed, slow, blind, poison, silence };
}

function powerOf(slot: Slot, now: number): number {
  return slot.endsAt > now ? slot.power : 0;
}

/** What a pair of opposed statuses make of a hundred. */
export function swayPercent(raising: Slot, lowering: Slot, now: number): number {
  const percent = 100 + powerOf(raising, now) - powerOf(lowering, now);
  return percent > BATTLE.leastPercent ? percent : BATTLE.leastPercent;
}

/** A status never stacks: a new one replaces the old, unless that is stronger, or as strong and lasts longer. */
export function applyStatus(arena: Arena, to: Combatant, { status, power, durationMs }: Move): void {
  const { now } = arena;
  const { all, stun, silence } = to.statuses;
  const slot = all[status];
  if (slot.endsAt <= now || power > slot.power || (power === slot.power && now + durationMs > slot.endsAt)) {
    slot.power = power;
    slot.endsAt = now + durationMs;
    if (slot === stun || slot === silence) plan(arena, to);
  }
  arena.emit?.({ type: 'StatusApplied', to, status: STATUS_IDS[status] });
}

/** Those at these places in `STATUS_IDS`. */
export function removeStatuses(arena: Arena, from: Combatant, places: readonly number[]): void {
  for (let at = 0; at < places.length; at++) from.statuses.all[places[at]].endsAt = 0;
  plan(arena, from);
}

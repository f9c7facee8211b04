// 棍势: it builds with the leader's hits, and once every pip is lit his next strike is a heavy blow.
import { FOCUS } from '../../../data/leader';
import { dealDamage, land, trigger, type Arena, type Combatant, type Profile } from '../../combat';
import { percentOf, type GameState } from '../../core';
import type { Fighting } from './state';

const PIP_HUNDREDTHS = FOCUS.pointsPerPip * 100;
const FULL_HUNDREDTHS = FOCUS.pips * PIP_HUNDREDTHS;

export function litPips({ leader }: GameState): number {
  return Math.floor(leader.focusHundredths / PIP_HUNDREDTHS);
}

/** How much of each point he gains. */
function focusPercent({ bonuses }: Profile): number {
  return Math.max(100 + bonuses.focus, 1);
}

export function hitsToFill(leader: Profile): number {
  return Math.ceil(FULL_HUNDREDTHS / (FOCUS.pointsPerHit * focusPercent(leader)));
}

export function heavyBlowPercent({ bonuses }: Profile): number {
  return percentOf(FOCUS.heavyBlowPercent, 100 + bonuses.heavyBlow);
}

export function buildFocus(own: Fighting, leader: Combatant, points: number): void {
  own.focusHundredths = Math.min(own.focusHundredths + points * focusPercent(leader), FULL_HUNDREDTHS);
}

/** A strike of the leader's that has not missed. */
export function landWithFocus(arena: Arena, own: Fighting, leader: Combatant, foe: Combatant): void {
  if (own.focusHundredths >= FULL_HUNDREDTHS) return landHeavyBlow(arena, own, leader, foe);
  buildFocus(own, leader, FOCUS.pointsPerHit);
  land(arena, leader, foe);
}

function landHeavyBlow(arena: Arena, own: Fighting, leader: Combatant, foe: Combatant): void {
  own.focusHundredths = 0;
  arena.totals.heavyBlows += 1;
  dealDamage(arena, leader, foe, heavyBlowPercent(leader));
  arena.emit?.({ type: 'HeavyBlowLanded', from: leader, to: foe });
  trigger(arena, leader, leader.moves.heavy_blow, foe);
  trigger(arena, leader, leader.moves.strike, foe);
}

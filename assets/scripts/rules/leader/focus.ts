// 棍势: it builds with the leader's hits, and once every pip is lit his next strike is a heavy blow.
import { FOCUS } from '../../data/leader';
import type { Arena } from '../arena/arena';
import { dealDamage } from '../arena/blows';
import type { Combatant } from '../arena/combatants';
import { trigger } from '../arena/skills';
import { percentOf } from '../percent';
import type { GameState } from '../state';
import { leaderOf } from './fighter';

const PIP_HUNDREDTHS = FOCUS.pointsPerPip * 100;
export const FULL_HUNDREDTHS = FOCUS.pips * PIP_HUNDREDTHS;

export function litPips({ leader }: GameState): number {
  return Math.floor(leader.focusHundredths / PIP_HUNDREDTHS);
}

export function hitsToFill({ focusPercent }: Combatant): number {
  return Math.ceil(FULL_HUNDREDTHS / (FOCUS.pointsPerHit * focusPercent));
}

export function heavyBlowPercent({ bonuses }: Combatant): number {
  return percentOf(FOCUS.heavyBlowPercent, 100 + bonuses.heavyBlow);
}

function build({ leader }: Arena, { focusPercent }: Combatant, points: number): void {
  leader.focusHundredths = Math.min(leader.focusHundredths + points * focusPercent, FULL_HUNDREDTHS);
}

/** Nothing is added while he is down. */
export function addFocus(arena: Arena, points: number): void {
  const leader = leaderOf(arena);
  if (leader !== undefined && leader.hp > 0) build(arena, leader, points);
}

/** A strike of the leader's that has not missed. */
export function hitWithFocus(arena: Arena, leader: Combatant, foe: Combatant): void {
  if (arena.leader.focusHundredths >= FULL_HUNDREDTHS) return landHeavyBlow(arena, leader, foe);
  build(arena, leader, FOCUS.pointsPerHit);
  dealDamage(arena, leader, foe, 'strike', 100);
}

function landHeavyBlow(arena: Arena, leader: Combatant, foe: Combatant): void {
  arena.leader.focusHundredths = 0;
  arena.totals.heavyBlows += 1;
  dealDamage(arena, leader, foe, 'strike', heavyBlowPercent(leader));
  arena.emit?.({ type: 'HeavyBlowLanded', from: leader, to: foe });
  trigger(arena, leader, leader.moves.heavy_blow, foe);
}

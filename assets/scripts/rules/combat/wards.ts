import type { Ward } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import type { Arena, Combatant } from './arena';
import { atLeastOne } from './damage';
import { hasStatus } from './statuses';

/** How damage comes: by a plain or heavy strike, by a skill that hits the whole side, or otherwise. */
export type Delivery = 'strike' | 'sweep' | 'other';

function isFrontDown(heroes: readonly Combatant[]): boolean {
  for (let slot = 0; slot < BATTLE.frontRow && slot < heroes.length; slot++) if (heroes[slot].hp === 0) return true;
  return false;
}

function stops({ now, heroes }: Arena, ward: Ward, { statuses }: Combatant, delivery: Delivery): boolean {
  if (ward.against === 'strikes' ? delivery !== 'strike' : ward.against === 'aimed' && delivery === 'sweep')
    return false;
  if (ward.with !== undefined && !hasStatus(statuses, ward.with, now)) return false;
  if (ward.without !== undefined && hasStatus(statuses, ward.without, now)) return false;
  if (ward.frontDown && !isFrontDown(heroes)) return false;
  return ward.afterMs === undefined || now >= ward.afterMs;
}

/** What is left of an amount once it has passed each ward. */
export function pastWards(arena: Arena, to: Combatant, amount: number, delivery: Delivery): number {
  const { wards } = to.moves;
  let left = amount;
  for (let at = 0; at < wards.length; at++) {
    if (stops(arena, wards[at], to, delivery)) left = atLeastOne(Math.floor((left * (100 - wards[at].percent)) / 100));
  }
  return left;
}

import type { Ward } from '../../data/effects';
import type { Combatant } from './arena';
import { atLeastOne } from './damage';
import { hasStatus } from './statuses';

/** How damage comes: by a plain or heavy strike, by a blow at the whole side, or otherwise. */
export type Delivery = 'strike' | 'sweep' | 'other';

function stops(ward: Ward, { statuses }: Combatant, delivery: Delivery, now: number): boolean {
  if (ward.against === 'strikes' ? delivery !== 'strike' : ward.against === 'aimed' && delivery === 'sweep')
    return false;
  if (ward.with !== undefined && !hasStatus(statuses, ward.with, now)) return false;
  if (ward.without !== undefined && hasStatus(statuses, ward.without, now)) return false;
  return ward.afterMs === undefined || now >= ward.afterMs;
}

/** What is left of an amount once it has passed each ward. */
export function pastWards(to: Combatant, amount: number, delivery: Delivery, now: number): number {
  const { wards } = to.moves;
  let left = amount;
  for (let at = 0; at < wards.length; at++) {
    if (stops(wards[at], to, delivery, now)) left = atLeastOne(Math.floor((left * (100 - wards[at].percent)) / 100));
  }
  return left;
}

// What a purchase really changes, in words.
import type { Change } from '../../rules/engine';
import { SHORTEST_ABBREVIATED } from './numbers';
import { amount, listed, words } from './words';

/** Smaller changes would be written as nothing. */
const LEAST_PERCENT = 0.05;
/** A change in boss damage that is within this share of the change in all damage is not worth naming. */
const SAME_SHARE = 0.1;

/** +0.4, +12 or -3. */
export function signedPercent(percent: number): string {
  const size = Math.abs(percent);
  return (percent < 0 ? '-' : '+') + (size < 10 ? String(Number(size.toFixed(1))) : amount(Math.round(size)));
}

/** How far `part` has got: 37 / 50 while both can be read in full, and beyond that 74%. */
export function shareWords(part: number, whole: number): string {
  if (whole < SHORTEST_ABBREVIATED) return `${amount(part)} / ${amount(whole)}`;
  return `${amount(100 * (part / whole))}%`;
}

/** Empty, if it changes none of the party's numbers. */
export function changeWords(change: Change): string {
  const isSameOnBosses = Math.abs(change.bossDamage - change.damage) <= SAME_SHARE * Math.abs(change.damage);
  const parts = (['damage', 'bossDamage', 'hp', 'income', 'exp', 'drop'] as const)
    .filter((measure) => Math.abs(change[measure]) >= LEAST_PERCENT && !(measure === 'bossDamage' && isSameOnBosses))
    .map((measure) => words(`change.${measure}`, { percent: signedPercent(change[measure]) }));
  return parts.length === 0 ? '' : words('change.party', { changes: listed(parts) });
}

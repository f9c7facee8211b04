// What a purchase really changes, in words.
import type { Change } from '../../rules/engine';
import { amount, listed, words } from './words';

/** Smaller changes would be written as nothing. */
const LEAST_PERCENT = 0.05;

/** +0.4, +12 or -3. */
export function signedPercent(percent: number): string {
  const size = Math.abs(percent);
  return (percent < 0 ? '-' : '+') + (size < 10 ? String(Number(size.toFixed(1))) : amount(Math.round(size)));
}

/** Empty, if it changes none of the party's numbers. */
export function changeWords(change: Change): string {
  const isSameOnBosses = signedPercent(change.bossDamage) === signedPercent(change.damage);
  const parts = (['damage', 'bossDamage', 'hp', 'income', 'exp', 'drop'] as const)
    .filter((measure) => Math.abs(change[measure]) >= LEAST_PERCENT && !(measure === 'bossDamage' && isSameOnBosses))
    .map((measure) => words(`change.${measure}`, { percent: signedPercent(change[measure]) }));
  return parts.length === 0 ? '' : words('change.party', { changes: listed(parts) });
}

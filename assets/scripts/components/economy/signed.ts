import { amount } from '../text/words';

/** '+12.3K', '-40' or '0'. */
export function signed(change: number): string {
  if (change === 0) return amount(0);
  return `${change > 0 ? '+' : '-'}${amount(Math.abs(change))}`;
}

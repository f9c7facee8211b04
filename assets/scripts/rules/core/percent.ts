/**
 * Rounds down, working in whole numbers: `200 × 4.6` is 919.99…, but 460% of 200 is 920.
 * The hundreds are taken apart, since `amount × percent` would lose digits, and overflow, long before the result does.
 */
export function percentOf(amount: number, percent: number): number {
  const hundreds = Math.floor(amount / 100);
  return hundreds * percent + Math.floor(((amount - hundreds * 100) * percent) / 100);
}

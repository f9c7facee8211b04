/** Multiplies first and divides last: `200 × 4.6` is 919.99…, but `200 × 460 / 100` is 920. */
export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

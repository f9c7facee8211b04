/** The least whole number above `tooFew` that is enough, found by halving. Neither bound is tried. */
export function leastEnough(tooFew: number, enough: number, isEnough: (count: number) => boolean): number {
  if (enough - tooFew <= 1) return enough;
  const middle = Math.floor((tooFew + enough) / 2);
  return isEnough(middle) ? leastEnough(tooFew, middle, isEnough) : leastEnough(middle, enough, isEnough);
}

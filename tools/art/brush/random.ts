// Seeded, so that drawing a picture again gives the same pixels.
const MODULUS = 2147483647;
let seed = 7;

export function random(low = 0, high = 1): number {
  seed = (seed * 16807) % MODULUS;
  return low + (seed / MODULUS) * (high - low);
}

/** Restarts the sequence from a whole number that is not negative. */
export function reseed(value: number): void {
  seed = (value * 7919 + 104729) % MODULUS;
}

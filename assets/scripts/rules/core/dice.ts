/** How many there are. */
export const SEEDS = 0x1_0000_0000;
const STEP = 0x6d2b79f5;

/** All the game's luck comes from here, so a test can pass in dice of its own. */
export interface Dice {
  /** A signed 32-bit number, which an engine handles several times faster than an unsigned one. */
  seed: number;
  /** From 0 up to 1. */
  roll(): number;
}

/** Mulberry32, because its whole state is one number that a save can hold. */
export class FairDice implements Dice {
  seed: number;

  constructor(seed = 0) {
    this.seed = seed | 0;
  }

  roll(): number {
    const seed = (this.seed = (this.seed + STEP) | 0);
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / SEEDS;
  }
}

export function comesOff(dice: Dice, chancePercent: number): boolean {
  return dice.roll() * 100 < chancePercent;
}

/** The seed that lies a share of the generator's cycle on from another. */
export function seedAfter(seed: number, share: number): number {
  return (seed + share * SEEDS) >>> 0;
}

export function pick<Option>(dice: Dice, options: readonly Option[]): Option {
  return options[Math.floor(dice.roll() * options.length)];
}

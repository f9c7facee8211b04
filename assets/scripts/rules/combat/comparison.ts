// What a change to the party does to a fight. Both sides throw the same dice, so no change shows as none.
import { REHEARSAL } from '../../data/rehearsal';
import type { Rehearsal, TrialResult } from './rehearsal';

/** The chance in percent, the share of the foes' HP that is taken in percent, or the time of a win in ms. */
export interface Shift {
  readonly measure: 'chance' | 'damage' | 'time';
  readonly before: number;
  readonly after: number;
}

interface Measured extends Shift {
  /** The square of the change, counted in its standard errors. */
  readonly strength: number;
}

/** Two standard errors: a smaller change may be luck, and is not told. */
const TELLING = 4;
/** Five: more trials would add little. */
const PLAIN = 25;

/** Of the damage dealt: a foe that ends with less than this missing has healed it away. */
const HEALED_SHARE = 0.1;

type Pair = readonly [before: TrialResult, after: TrialResult];

function measured(measure: Shift['measure'], pairs: readonly Pair[], read: (result: TrialResult) => number): Measured {
  const mean = (of: (pair: Pair) => number): number => pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const change = (pair: Pair): number => read(pair[1]) - read(pair[0]);
  const meanChange = mean(change);
  const variance = mean((pair) => (change(pair) - meanChange) * (change(pair) - meanChange));
  const strength = meanChange === 0 ? 0 : (meanChange * meanChange * (pairs.length - 1)) / variance;
  return { measure, before: mean((pair) => read(pair[0])), after: mean((pair) => read(pair[1])), strength };
}

/** For a chance, in points; otherwise as a share of what it was. More than 0 is for the better. */
export function gainOf({ measure, before, after }: Shift): number {
  if (measure === 'chance' || before === 0) return after - before;
  return ((measure === 'time' ? before - after : after - before) * 100) / before;
}

/** Either rehearsal may have been run further already: only as many trials count as this has asked for. */
export class Comparison {
  isDone = false;
  /** Of the chance, if that moves; or else of the damage done, or the time. Nothing, if luck could account for it all. */
  shift: Shift | undefined;

  private readonly sides: readonly [before: Rehearsal, after: Rehearsal];
  private trials = 0;

  constructor(before: Rehearsal, after: Rehearsal) {
    this.sides = [before, after];
  }

  /** Whether `shift` is worth showing yet. */
  get isRough(): boolean {
    return this.trials < REHEARSAL.comparing.least;
  }

  /** One slice of trials at most. */
  step(): void {
    const [before, after] = this.sides;
    const behind = before.trials < after.trials ? before : after;
    if (behind.trials < this.trials + REHEARSAL.slice) behind.run(REHEARSAL.slice);
    while (!this.isDone && Math.min(before.trials, after.trials) >= this.trials + REHEARSAL.slice) {
      this.trials += REHEARSAL.slice;
      if (this.trials % REHEARSAL.comparing.least === 0) this.judge();
    }
  }

  private judge(): void {
    const [before, after] = this.sides;
    const pairs = before.results.slice(0, this.trials).map((result, at): Pair => [result, after.results[at]]);
    const bothWon = pairs.filter((pair) => pair.every(({ outcome }) => outcome === 'won'));
    const chance = measured('chance', pairs, ({ outcome }) => (outcome === 'won' ? 100 : 0));
    const taken = measured('damage', pairs, ({ hpLeftPercent }) => 100 - hpLeftPercent);
    const dealt = measured('damage', pairs, ({ dealtPercent }) => dealtPercent);
    // Against a foe that heals all it loses, only the damage dealt shows any progress.
    const damage = taken.before + taken.after < HEALED_SHARE * (dealt.before + dealt.after) ? dealt : taken;
    const pace = bothWon.length * 2 > pairs.length ? measured('time', bothWon, ({ ms }) => ms) : damage;
    const told = [chance, pace].find(({ strength }) => strength >= TELLING);
    this.shift = told && { measure: told.measure, before: told.before, after: told.after };

    const isSame = pairs.every(
      ([one, other]) =>
        one.ms === other.ms && one.hpLeftPercent === other.hpLeftPercent && one.dealtPercent === other.dealtPercent,
    );
    const isCertain = chance.before % 100 === 0 && chance.after % 100 === 0;
    const isPlain = isCertain && Math.max(chance.strength, pace.strength) >= PLAIN;
    this.isDone = isSame || isPlain || this.trials >= REHEARSAL.comparing.most;
  }
}

// The kinds of value that a save holds. Each feature builds its part of the schema from them.
import * as v from 'valibot';

/** Some 30,000 years. Much later, adding a millisecond to a double would no longer move it. */
const LAST_TIME = 1e15;

/** Gold, HP and other sums, which may outgrow the whole numbers that a double holds exactly. */
export const amount = v.pipe(v.number(), v.integer(), v.minValue(0));
export const whole = v.pipe(amount, v.safeInteger());
export const time = v.pipe(whole, v.maxValue(LAST_TIME));

/** A list with a fixed number of places. A save from a version that had fewer gets the rest from `blank`. */
export function places<Entry>(
  entry: v.GenericSchema<unknown, Entry>,
  count: number,
  blank: (place: number) => Entry,
): v.GenericSchema<unknown, Entry[]> {
  return v.pipe(
    v.array(entry),
    v.maxLength(count),
    v.transform((saved) => Array.from({ length: count }, (_, place) => saved[place] ?? blank(place))),
  );
}

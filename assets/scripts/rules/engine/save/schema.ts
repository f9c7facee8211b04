import * as v from 'valibot';
import { time, totalsSchema, whole, type GameState } from '../../core';
import { newStreams, PARTS } from '../parts';

/** A stream that a save lacks starts where it would if the game were new at this moment. */
const random = v.pipe(
  v.objectWithRest({ combat: whole }, whole),
  v.transform((saved) => ({ ...newStreams(saved.combat), ...saved })),
);

const parts = Object.fromEntries(PARTS.map(([key, part]) => [key, v.optional(part.schema, () => part.fresh())]));

/** A part that a save lacks starts fresh. One that this version lacks is a later system's, and is carried along. */
const fields = v.looseObject({ now: time, random, totals: totalsSchema, ...parts });

export const stateSchema: v.GenericSchema<unknown, GameState> = v.pipe(
  fields,
  // The list of systems is not a type, but each `System` must have a part for every field that it declares.
  v.transform((state) => state as unknown as GameState),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    const state = dataset.value;
    for (const [key, { fits }] of PARTS) {
      if (fits?.(state) === false)
        addIssue({ path: [{ type: 'unknown', origin: 'value', input: state, key, value: undefined }] });
    }
  }),
);

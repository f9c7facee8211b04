import * as v from 'valibot';
import { BREEDING } from '../../../data/beasts/breeding';
import { time, whole, type Part } from '../../core';
import type { Candidate } from '../../party';
import { speciesSchema, traitsSchema } from '../wilds';

export interface Nest {
  /** As they were when they were paired, so that setting one free takes nothing from the young. */
  parents: [Candidate, Candidate];
  /** From then on the young one waits here, for as long as it takes. */
  readyAt: number;
}

export interface BreedingState {
  /** Those in use, the oldest first. */
  nests: Nest[];
  raised: number;
}

const parent = v.object({ uid: whole, species: speciesSchema, traits: traitsSchema });

export const breedingPart: Part<BreedingState> = {
  schema: v.object({
    nests: v.pipe(
      v.array(v.object({ parents: v.tuple([parent, parent]), readyAt: time })),
      v.maxLength(Math.max(...BREEDING.nests)),
    ),
    raised: whole,
  }),
  fresh: () => ({ nests: [], raised: 0 }),
};

import * as v from 'valibot';
import { SPECIES_IDS, type SpeciesId } from '../../../data/wilds/species';
import { whole } from '../../core';
import { levelSchema } from './trip';

export interface OwnedBeast {
  uid: number;
  species: SpeciesId;
  level: number;
  exp: number;
}

export const speciesSchema = v.picklist(SPECIES_IDS);

export const beastSchema: v.GenericSchema<unknown, OwnedBeast> = v.object({
  uid: whole,
  species: speciesSchema,
  level: levelSchema,
  exp: whole,
});

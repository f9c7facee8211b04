import * as v from 'valibot';
import {
  TRAIT_IDS,
  TRAITS,
  TRAITS_EACH,
  WILD_TRAIT_IDS,
  type KnackId,
  type Nature,
  type TraitId,
} from '../../../data/beasts/traits';
import { SPECIES_IDS, type SpeciesId } from '../../../data/wilds/species';
import { drawFrom, whole, type Game } from '../../core';
import { levelSchema } from './trip';

export interface OwnedBeast extends Nature {
  uid: number;
  level: number;
  exp: number;
}

const WILD_PAIRS = WILD_TRAIT_IDS.flatMap((first, at) => WILD_TRAIT_IDS.slice(at + 1).map((second) => [first, second]));
/** A prime, so that stepping by it comes to every pair before it comes to any again. */
const STRIDE = 97;

/** Any two that are found in the wild. */
export function drawTraits(game: Game): TraitId[] {
  return drawFrom(game, 'wilds', WILD_PAIRS).slice();
}

/** For a beast that was caught before there were traits. They are the same at every load. */
function traitsOfOld(uid: number, species: SpeciesId): TraitId[] {
  const place = (uid % WILD_PAIRS.length) * STRIDE + SPECIES_IDS.indexOf(species) * SPECIES_IDS.length;
  return WILD_PAIRS[place % WILD_PAIRS.length].slice();
}

/** What these beasts' traits make of a hundred. */
export function knackPercent(id: KnackId, ...beasts: readonly (Nature | undefined)[]): number {
  let percent = 100;
  for (const beast of beasts) {
    for (const trait of beast?.traits ?? []) {
      const { knack } = TRAITS[trait];
      if (knack?.id === id) percent += knack.percent;
    }
  }
  return percent;
}

export const speciesSchema = v.picklist(SPECIES_IDS);

/** A trait that this version does not know is put by, so a beast may have fewer than its two. */
export const traitsSchema = v.pipe(v.array(v.picklist(TRAIT_IDS)), v.maxLength(TRAITS_EACH));

export const beastSchema: v.GenericSchema<unknown, OwnedBeast> = v.pipe(
  v.object({ uid: whole, species: speciesSchema, level: levelSchema, exp: whole, traits: v.optional(traitsSchema) }),
  v.transform((beast) => ({ ...beast, traits: beast.traits ?? traitsOfOld(beast.uid, beast.species) })),
);

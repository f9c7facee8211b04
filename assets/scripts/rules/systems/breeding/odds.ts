// What a pair may raise. The young one is drawn from these same lists, so the odds on screen are the true ones.
import { BREEDING, HYBRID_IDS, HYBRIDS } from '../../../data/beasts/breeding';
import {
  BRED_TRAIT_IDS,
  BRED_TRAITS,
  TRAITS_EACH,
  WILD_TRAIT_IDS,
  type BredTraitId,
  type Nature,
  type TraitId,
} from '../../../data/beasts/traits';
import type { SpeciesId } from '../../../data/wilds/species';

export type Pair = readonly [Nature, Nature];

export interface Chance<Value> {
  value: Value;
  percent: number;
}

/** Each value once, the likeliest first. */
function summed<Value>(chances: readonly Chance<Value>[]): Chance<Value>[] {
  const sums = new Map<Value, number>();
  for (const { value, percent } of chances) sums.set(value, (sums.get(value) ?? 0) + percent);
  return Array.from(sums)
    .map(([value, percent], place) => ({ value, percent, place }))
    .sort((a, b) => b.percent - a.percent || a.place - b.place)
    .map(({ value, percent }) => ({ value, percent }));
}

export function hybridOf([first, second]: Pair): SpeciesId | undefined {
  return HYBRID_IDS.find((id) => HYBRIDS[id].every((parent) => parent === first.species || parent === second.species));
}

export function speciesOdds(pair: Pair): Chance<SpeciesId>[] {
  const hybrid = hybridOf(pair);
  const each = (100 - (hybrid ? BREEDING.hybridPercent : 0)) / pair.length;
  const parents = pair.map(({ species }) => ({ value: species, percent: each }));
  return summed(hybrid ? parents.concat({ value: hybrid, percent: BREEDING.hybridPercent }) : parents);
}

function fusionOf(first: TraitId, second: TraitId): BredTraitId | undefined {
  return BRED_TRAIT_IDS.find((id) => BRED_TRAITS[id].from.every((making) => making === first || making === second));
}

/** One trait from each parent, in every way that is as likely. Two alike are one, and so are a bred trait's makings. */
export function inheritances([first, second]: Pair): TraitId[][] {
  const ways = first.traits.flatMap((one) =>
    second.traits.map((other): TraitId[] => {
      const fused = one === other ? one : fusionOf(one, other);
      return fused ? [fused] : [one, other];
    }),
  );
  return ways.length > 0 ? ways : [[]];
}

/** A place that inheritance leaves empty goes to any wild trait that the young one lacks. */
function filled(traits: TraitId[], percent: number): Chance<TraitId[]>[] {
  if (traits.length === TRAITS_EACH) return [{ value: traits, percent }];
  const others = WILD_TRAIT_IDS.filter((id) => !traits.includes(id));
  return others.flatMap((id) => filled(traits.concat(id), percent / others.length));
}

/** Every pair of traits that the young one could have. */
export function broodOdds(pair: Pair): Chance<TraitId[]>[] {
  const ways = inheritances(pair);
  return ways.flatMap((traits) => filled(traits, 100 / ways.length));
}

/** That the young one has each trait. It has two, so they come to 200. */
export function traitOdds(pair: Pair): Chance<TraitId>[] {
  return summed(broodOdds(pair).flatMap(({ value, percent }) => value.map((id) => ({ value: id, percent }))));
}

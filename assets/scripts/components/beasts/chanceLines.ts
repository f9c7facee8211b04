// A pair's odds, as the screen lists them.
import { BRED_TRAIT_IDS, BRED_TRAITS, isBredTrait, type TraitId } from '../../data/beasts/traits';
import { SPECIES } from '../../data/wilds/species';
import { speciesOdds, traitOdds, type Pair } from '../../rules/systems/breeding';
import { listed, words } from '../text/words';
import { traitName } from './traitWords';

export interface ChanceLine {
  name: string;
  percent: number;
  /** It comes only by breeding. */
  isBred: boolean;
}

export function speciesLines(pair: Pair): ChanceLine[] {
  return speciesOdds(pair).map(({ value, percent }) => ({
    name: words(`beast.${value}.name`),
    percent,
    isBred: SPECIES[value].isBred === true,
  }));
}

/** The traits that neither parent has are all as likely, and share one line. */
export function traitLines(pair: Pair): ChanceLine[] {
  const isNamed = (id: TraitId): boolean => isBredTrait(id) || pair.some(({ traits }) => traits.includes(id));
  const odds = traitOdds(pair);
  const others = odds.filter(({ value }) => !isNamed(value));
  const lines = odds
    .filter(({ value }) => isNamed(value))
    .map(({ value, percent }) => ({ name: traitName(value), percent, isBred: isBredTrait(value) }));
  if (others.length === 0) return lines;
  return lines.concat({
    name: words('breeding.others', { count: others.length }),
    percent: others[0].percent,
    isBred: false,
  });
}

/** What the pair could raise that comes only by breeding. Empty, if nothing. */
export function prospectWords(pair: Pair): string {
  const lines = speciesLines(pair).concat(traitLines(pair));
  return listed(
    lines.filter(({ isBred }) => isBred).map(({ name, percent }) => `${name} ${String(Math.round(percent))}%`),
  );
}

export function recipeLines(): string[] {
  return BRED_TRAIT_IDS.map((id) => {
    const [first, second] = BRED_TRAITS[id].from.map(traitName);
    return words('breeding.recipe', { first, second, trait: traitName(id) });
  });
}

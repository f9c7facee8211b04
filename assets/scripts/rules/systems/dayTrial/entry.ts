// All that a player chooses.
import { STRATEGY_IDS } from '../../../data/effects';
import { HEROES, type HeroId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import { ROLE_ROWS } from '../../../data/roles';
import { BATTLE } from '../../../data/tuning';
import type { HeroState, Imagining } from '../../party';
import type { Draw } from './draw';

export interface TrialEntry extends Required<Omit<Imagining, 'level' | 'beast'>> {
  /** One piece for each place. As on the road, it stays there while the heroes move. */
  gear: readonly ItemId[];
}

function suitsFront(id: HeroId): boolean {
  return ROLE_ROWS[HEROES[id].role].row === 'front';
}

/** The first of these, with any guardians in front, in the first pieces. Every lent hero has his usual strategy. */
export function plainEntry({ heroes, gear }: Draw, preferred = heroes): TrialEntry {
  const five = preferred.slice(0, BATTLE.partySize);
  const strategies: TrialEntry['strategies'] = {};
  for (const id of heroes) strategies[id] = HEROES[id].strategy;
  return {
    party: five.filter(suitsFront).concat(five.filter((id) => !suitsFront(id))),
    gear: gear.slice(0, BATTLE.partySize),
    strategies,
    follows: {},
  };
}

export function castingOf({ strategies, follows }: TrialEntry, id: HeroId): Pick<HeroState, 'strategy' | 'follows'> {
  const strategy = strategies[id] ?? HEROES[id].strategy;
  return { strategy, follows: strategy === 'after_ally' ? follows[id] : undefined };
}

/** If another place had the piece, that one gets this place's. */
export function withPiece(entry: TrialEntry, piece: ItemId, place: number): TrialEntry {
  const { gear } = entry;
  return { ...entry, gear: gear.map((held, at) => (at === place ? piece : held === piece ? gear[place] : held)) };
}

function fillsPlaces<Id>(chosen: readonly Id[], lent: readonly Id[]): boolean {
  const isLentOnce = (id: Id, place: number): boolean => lent.includes(id) && chosen.indexOf(id) === place;
  return chosen.length === BATTLE.partySize && chosen.every(isLentOnce);
}

export function isAllowed(draw: Draw, entry: TrialEntry): boolean {
  const castsFairly = (id: HeroId): boolean => {
    const { strategy, follows } = castingOf(entry, id);
    return STRATEGY_IDS.includes(strategy) && (follows === undefined || draw.heroes.includes(follows));
  };
  return fillsPlaces(entry.party, draw.heroes) && fillsPlaces(entry.gear, draw.gear) && entry.party.every(castsFairly);
}

// How strong a boss can be made before a party stops winning.
import { Rehearsal, type Matchup } from '../../assets/scripts/rules/combat';
import { FairDice, listOf, type Game } from '../../assets/scripts/rules/core';
import { rematchEncounter, rematchHeroes, type Rematch } from '../../assets/scripts/rules/systems/rematch';
import { fairParty, varied, type Party } from './players';

const [LEAST_STRENGTH, MOST_STRENGTH] = [5, 3000];
const FAIR_PARTIES = 50;
const VARIATIONS = 350;
const STEP = 1.03;

type Side = Pick<Matchup, 'party' | 'heroes'> & Pick<Game, 'state'>;

export function sideOf(game: Game, { chapter }: Rematch, party: Party): Side {
  return { state: game.state, party: party.party, heroes: rematchHeroes(game, chapter, party) };
}

function winsMost(side: Side, rematch: Rematch, strength: number, trials: number): boolean {
  const encounter = rematchEncounter(side.state, rematch, Math.round(strength));
  return new Rehearsal({ ...side, encounter }).winsAtLeast(Math.ceil(trials / 2), trials);
}

function strongestThat(holds: (strength: number) => boolean): number {
  let [low, high] = [LEAST_STRENGTH, MOST_STRENGTH];
  while (high / low > 1.01) {
    const middle = Math.sqrt(low * high);
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function fairParties({ state }: Game, rematch: Rematch): Party[] {
  const dice = new FairDice(rematch.chapter);
  return listOf(FAIR_PARTIES, () => fairParty(dice, rematchEncounter(state, rematch)));
}

/** At which half of the fair parties win. */
export function fairStrength(game: Game, rematch: Rematch): number {
  const sides = fairParties(game, rematch).map((party) => sideOf(game, rematch, party));
  return strongestThat(
    (strength) => sides.filter((side) => winsMost(side, rematch, strength, 1)).length * 2 >= sides.length,
  );
}

/** At which the best party that a climb from the fair ones finds wins half of its fights. */
export function bestStrength(game: Game, rematch: Rematch): number {
  const dice = new FairDice(-rematch.chapter);
  const starts = fairParties(game, rematch);
  let [best, reached] = [starts[0], LEAST_STRENGTH];
  for (let tried = 0; tried < starts.length + VARIATIONS; tried++) {
    const party = tried < starts.length ? starts[tried] : varied(dice, best);
    const side = sideOf(game, rematch, party);
    const beats = (strength: number): boolean => [3, 9].every((trials) => winsMost(side, rematch, strength, trials));
    if (beats(reached * STEP)) [best, reached] = [party, Math.max(strongestThat(beats), reached * STEP)];
  }
  const side = sideOf(game, rematch, best);
  return strongestThat((strength) => winsMost(side, rematch, strength, 25));
}

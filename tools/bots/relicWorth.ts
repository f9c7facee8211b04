// What relics are worth, in levels of training. A level is so much strength, or so much gold.
import type { RelicId } from '../../assets/scripts/data/relics';
import { TRAINING } from '../../assets/scripts/data/tuning';
import type { Game } from '../../assets/scripts/rules';
import { bossEncounter, Rehearsal, type Matchup } from '../../assets/scripts/rules/combat';
import { incomeAtWall, matchupAt, withRelics } from '../../assets/scripts/rules/systems/relics';
import { kneeOf } from '../../assets/scripts/rules/systems/training';

/** How hard to look: so many steps of so many trials. */
export interface Effort {
  steps: number;
  trials: number;
}

/** A boss, and the party's level at which it is in doubt. */
export interface Doubt {
  stage: number;
  level: number;
}

/** In levels, for a step in which all trials are won or all lost. Later steps shrink. */
const FIRST_STRIDE = 1.2;

function grown(amount: number, percentPerLevel: number, levels: number): number {
  return Math.round(amount * (1 + percentPerLevel / 100) ** levels);
}

/** A party can only be whole levels weaker, so its boss is made stronger instead. */
function stiffened(matchup: Matchup, levels: number): Matchup {
  const { terms } = matchup.encounter;
  if (!terms) return matchup;
  const hp = grown(terms.hp, TRAINING.attackPercent, levels);
  return {
    ...matchup,
    encounter: bossEncounter({ ...terms, hp, attack: grown(terms.attack, TRAINING.hpPercent, levels) }),
  };
}

/** How many levels the party could lack and still win half the time: the boss stiffens after wins, and eases after losses. */
export function levelsToSpare(matchup: Matchup, { steps, trials }: Effort): number {
  let levels = 0;
  let turns = 0;
  let lastLead = 0;
  for (let step = 0; step < steps; step++) {
    const lead = (2 * new Rehearsal(stiffened(matchup, levels), step).run(trials).wins) / trials - 1;
    if (step > 0 && lead * lastLead < 1) turns += 1;
    levels += (lead * FIRST_STRIDE) / (1 + turns);
    lastLead = lead;
  }
  return levels;
}

/** Of a party that holds just these. Only the difference between two such figures means anything. */
export function paceAt(game: Game, held: RelicId[], { stage, level }: Doubt, effort: Effort): number {
  const holding = withRelics(game, held);
  const spare = levelsToSpare(matchupAt(holding, stage, level), effort);
  // It waits at the level that it needs, and so farms no faster for being stronger.
  const income = incomeAtWall(holding, stage, level - Math.round(spare), effort.trials);
  const gold = Math.log(income) / Math.log(1 + TRAINING.pastKneePercent / 100);
  return spare + kneeOf(holding) + gold;
}

export function meanPace(game: Game, held: RelicId[], doubts: readonly Doubt[], effort: Effort): number {
  return doubts.reduce((sum, doubt) => sum + paceAt(game, held, doubt, effort), 0) / doubts.length;
}

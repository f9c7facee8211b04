import type { HeroId } from '../../../data/heroes';
import { TRAINING } from '../../../data/tuning';
import type { Game, GameState, Refusal } from '../../core';
import { changeGold, lackingGold, type HeroState } from '../../party';
import { kneeOf, trainingCost } from './prices';

export const TRAIN_AMOUNTS = [1, 10, 'max'] as const;
export type TrainAmount = (typeof TRAIN_AMOUNTS)[number];

/** What a tap would buy: the levels for each hero asked about, and their price together. */
export interface TrainingQuote {
  levels: number[];
  cost: number;
  refusal?: Refusal;
}

export function lowestLevel(heroes: readonly HeroState[]): number {
  return heroes.reduce((lowest, { level }) => Math.min(lowest, level), Infinity);
}

/** Whether anyone in the party can be given a level now. */
export function canTrain(game: Readonly<Game>): boolean {
  const { state } = game;
  const lowest = lowestLevel(state.party);
  return lowest < TRAINING.lastLevel && trainingCost(lowest, kneeOf(game)) <= state.gold;
}

/** Up to `most` levels for each hero, always the cheapest next one, while the budget lasts. */
export function planTraining(heroes: readonly HeroState[], most: number, budget: number, knee: number): TrainingQuote {
  const levels = heroes.map(() => 0);
  let cost = 0;
  for (;;) {
    let next = -1;
    let lowest: number = TRAINING.lastLevel;
    for (let index = 0; index < heroes.length; index++) {
      if (levels[index] >= most || heroes[index].level + levels[index] >= lowest) continue;
      next = index;
      lowest = heroes[index].level + levels[index];
    }
    if (next < 0 || cost + trainingCost(lowest, knee) > budget) return { levels, cost };
    cost += trainingCost(lowest, knee);
    levels[next] += 1;
  }
}

/** One hero's 1 or 10 levels are bought whole or not at all; 'max' takes what the gold covers. */
export function quoteHero(game: Readonly<Game>, hero: HeroState, amount: TrainAmount): TrainingQuote {
  if (amount === 'max') return quoteParty(game, amount, [hero]);
  return judge(game.state, planTraining([hero], amount, Infinity, kneeOf(game)));
}

/** The party takes what the gold covers, up to the amount for each hero. */
export function quoteParty(game: Readonly<Game>, amount: TrainAmount, heroes = game.state.party): TrainingQuote {
  const { state } = game;
  const knee = kneeOf(game);
  const affordable = planTraining(heroes, amount === 'max' ? Infinity : amount, state.gold, knee);
  if (affordable.cost > 0) return affordable;
  const cheapest = trainingCost(lowestLevel(heroes), knee);
  return judge(state, planTraining(heroes, 1, cheapest, knee));
}

function judge(state: GameState, { levels, cost }: TrainingQuote): TrainingQuote {
  return { levels, cost, refusal: cost === 0 ? { reason: 'last_level' } : lackingGold(state, cost) };
}

export function trainHero(game: Game, heroId: HeroId, amount: TrainAmount): Refusal | undefined {
  const hero = game.state.party.find(({ id }) => id === heroId);
  if (!hero) return { reason: 'not_in_party' };
  return buyLevels(game, [hero], quoteHero(game, hero, amount));
}

export function trainParty(game: Game, amount: TrainAmount): Refusal | undefined {
  return buyLevels(game, game.state.party, quoteParty(game, amount));
}

export function buyLevels(
  game: Game,
  heroes: readonly HeroState[],
  { levels, cost, refusal }: TrainingQuote,
): Refusal | undefined {
  if (refusal) return refusal;

  const { totals, trainingFund } = game.state;
  totals.trainingGold += cost;
  // Levels bought by hand come out of the fund first, which leaves the player's own share alone.
  trainingFund.gold = Math.max(trainingFund.gold - cost, 0);
  changeGold(game, -cost);
  heroes.forEach((hero, index) => {
    hero.level += levels[index];
    totals.levelsTrained += levels[index];
    if (levels[index] > 0) game.emit?.({ type: 'HeroTrained', heroId: hero.id, levels: levels[index] });
  });
}

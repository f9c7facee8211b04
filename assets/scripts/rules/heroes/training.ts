import type { HeroId } from '../../data/heroes';
import { TRAINING } from '../../data/tuning';
import { changeGold } from '../economy/gold';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { lineUp } from '../road/fighters';
import { retrySoon } from '../road/progress';
import type { HeroState } from '../state';
import { statsAt } from './stats';

export const TRAIN_AMOUNTS = [1, 10, 'max'] as const;
export type TrainAmount = (typeof TRAIN_AMOUNTS)[number];

/** What a tap would buy: the levels for each hero asked about, and their price together. */
export interface Quote {
  levels: number[];
  cost: number;
  refusal?: Refusal;
}

export function trainingCost(level: number): number {
  return TRAINING.baseCost + level * level;
}

/** Up to `most` levels for each hero, always the cheapest next one, while the budget lasts. */
export function planTraining(heroes: readonly HeroState[], most: number, budget: number): Quote {
  const levels = heroes.map(() => 0);
  let cost = 0;
  for (;;) {
    let next = -1;
    let lowest: number = TRAINING.levelCap;
    heroes.forEach(({ level }, index) => {
      if (levels[index] >= most || level + levels[index] >= lowest) return;
      next = index;
      lowest = level + levels[index];
    });
    if (next < 0 || cost + trainingCost(lowest) > budget) return { levels, cost };
    cost += trainingCost(lowest);
    levels[next] += 1;
  }
}

/** One hero's 1 or 10 levels are bought whole or not at all; 'max' takes what the gold covers. */
export function quoteHero(hero: HeroState, amount: TrainAmount, gold: number): Quote {
  if (amount === 'max') return quoteParty([hero], amount, gold);
  return judge(planTraining([hero], amount, Infinity), gold);
}

/** The party takes what the gold covers, up to the amount for each hero. */
export function quoteParty(party: readonly HeroState[], amount: TrainAmount, gold: number): Quote {
  const affordable = planTraining(party, amount === 'max' ? Infinity : amount, gold);
  if (affordable.cost > 0) return affordable;
  const cheapest = trainingCost(Math.min(...party.map(({ level }) => level)));
  return judge(planTraining(party, 1, cheapest), gold);
}

function judge(quote: Quote, gold: number): Quote {
  if (quote.cost === 0) return { ...quote, refusal: { reason: 'level_cap' } };
  if (quote.cost > gold) return { ...quote, refusal: { reason: 'not_enough_gold', missing: quote.cost - gold } };
  return quote;
}

export function trainHero(game: Game, heroId: HeroId, amount: TrainAmount): Refusal | undefined {
  const hero = game.state.party.find(({ id }) => id === heroId);
  if (!hero) return { reason: 'not_in_party' };
  return buy(game, [hero], quoteHero(hero, amount, game.state.gold));
}

export function trainParty(game: Game, amount: TrainAmount): Refusal | undefined {
  const { party, gold } = game.state;
  return buy(game, party, quoteParty(party, amount, gold));
}

function buy(game: Game, heroes: readonly HeroState[], { levels, cost, refusal }: Quote): Refusal | undefined {
  if (refusal) return refusal;

  heroes.forEach((hero, index) => raise(game, hero, levels[index]));
  lineUp(game);
  retrySoon(game);
  changeGold(game, -cost);
  heroes.forEach(({ id }, index) => {
    if (levels[index] > 0) game.emit?.({ type: 'HeroTrained', heroId: id, levels: levels[index] });
  });
}

/** New HP counts in the fight under way, but does not raise the fallen. */
function raise({ state }: Game, hero: HeroState, levels: number): void {
  const body = state.fight.heroes[state.party.indexOf(hero)];
  if (body.hp > 0) body.hp += statsAt(hero.id, hero.level + levels).hp - statsAt(hero.id, hero.level).hp;
  hero.level += levels;
}

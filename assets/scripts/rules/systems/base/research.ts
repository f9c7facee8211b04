import { TECH_PERCENTS } from '../../../data/base/rates';
import { BENCH_LEVELS, BRANCHES, TECH_COSTS, type TechId } from '../../../data/base/techs';
import type { Game, GameState, Refusal } from '../../core';
import { lackingItems, takeItems } from '../../party';
import { levelOf } from './site';
import type { BaseState } from './state';

export function unlessKnown({ techs }: BaseState, tech: TechId | undefined): Refusal | undefined {
  return tech && !techs.includes(tech) ? { reason: 'not_researched' } : undefined;
}

/** A figure, as a technology leaves it once that is known. */
export function improved({ techs }: BaseState, tech: keyof typeof TECH_PERCENTS, figure: number): number {
  return techs.includes(tech) ? Math.floor((figure * TECH_PERCENTS[tech]) / 100) : figure;
}

export function researchRefusal(state: GameState, tech: TechId): Refusal | undefined {
  const { base } = state;
  const branch = (BRANCHES as readonly (readonly TechId[])[]).find((ids) => ids.includes(tech));
  if (!branch || base.techs.includes(tech)) return { reason: 'nothing_to_research' };
  const step = branch.indexOf(tech);
  const bench = levelOf(base, 'workbench');
  if (bench === 0) return { reason: 'no_workbench' };
  if (unlessKnown(base, branch[step - 1])) return { reason: 'earlier_tech_first' };
  if (bench < BENCH_LEVELS[step]) return { reason: 'workbench_too_low' };
  return lackingItems(state, TECH_COSTS[tech]);
}

export function research(game: Game, tech: TechId): Refusal | undefined {
  const refusal = researchRefusal(game.state, tech);
  if (refusal) return refusal;

  game.state.base.techs.push(tech);
  takeItems(game, TECH_COSTS[tech]);
}

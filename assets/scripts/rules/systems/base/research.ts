import { TOP_LEVEL } from '../../../data/base/buildings';
import { TECH_PERCENTS } from '../../../data/base/rates';
import {
  BENCH_LEVELS,
  BRANCHES,
  LATE_TECHS,
  TECH_COSTS,
  TECH_IDS,
  type LateTechId,
  type TechId,
} from '../../../data/base/techs';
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

export function isLateTech(tech: TechId): tech is LateTechId {
  return tech in LATE_TECHS;
}

export function researchRefusal(state: GameState, tech: TechId): Refusal | undefined {
  const { base, road } = state;
  if (!TECH_IDS.includes(tech) || base.techs.includes(tech)) return { reason: 'nothing_to_research' };
  if (isLateTech(tech) && road.highestStage < LATE_TECHS[tech]) return { reason: 'road_too_short' };
  const branch = (BRANCHES as readonly (readonly TechId[])[]).find((ids) => ids.includes(tech));
  const step = branch?.indexOf(tech) ?? 0;
  const bench = levelOf(base, 'workbench');
  if (bench === 0) return { reason: 'no_workbench' };
  if (unlessKnown(base, branch?.[step - 1])) return { reason: 'earlier_tech_first' };
  if (bench < (branch ? BENCH_LEVELS[step] : TOP_LEVEL)) return { reason: 'workbench_too_low' };
  return lackingItems(state, TECH_COSTS[tech]);
}

export function research(game: Game, tech: TechId): Refusal | undefined {
  const refusal = researchRefusal(game.state, tech);
  if (refusal) return refusal;

  game.state.base.techs.push(tech);
  takeItems(game, TECH_COSTS[tech]);
}

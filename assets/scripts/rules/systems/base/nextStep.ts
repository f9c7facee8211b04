import { BUILDING_IDS, BUILDINGS, TOP_LEVEL, type BuildingId } from '../../../data/base/buildings';
import { LATE_TECH_IDS, type TechId } from '../../../data/base/techs';
import type { GameState } from '../../core';
import { hasOrderToFill } from './caravans';
import { buildRefusal } from './construction';
import { isLateTech, researchRefusal } from './research';
import { hasBuilding, levelOf } from './site';

type NextStep =
  | { kind: 'build' | 'upgrade'; building: BuildingId }
  | { kind: 'research'; tech: TechId }
  | { kind: 'assign' | 'trade' | 'done' };

/** The shortest way to a base that feeds itself and makes cores. */
const ORDER: readonly BuildingId[] = [
  'shelter',
  'lumber_yard',
  'workbench',
  'field',
  'trough',
  'storage',
  'hut',
  'mine',
  'tower',
  'smelter',
  'kitchen',
  'winery',
  'pill_furnace',
];

const LATE_BUILDINGS = BUILDING_IDS.filter((id) => {
  const { tech } = BUILDINGS[id];
  return tech && isLateTech(tech);
});

/** What the road has opened since, as soon as it can be paid for. */
export function lateStep(state: GameState): NextStep | undefined {
  const building = LATE_BUILDINGS.find((id) => !buildRefusal(state, id));
  if (building) return { kind: 'build', building };
  const tech = LATE_TECH_IDS.find((id) => !researchRefusal(state, id));
  if (tech) return { kind: 'research', tech };
  return hasOrderToFill(state) ? { kind: 'trade' } : undefined;
}

export function nextStep(state: GameState): NextStep {
  const { base } = state;
  if (base.workers.length === 0 && base.buildings.some(({ job }) => job !== null)) return { kind: 'assign' };
  const building = ORDER.find((id) => !hasBuilding(state, id));
  if (!building) {
    const behind = (['shelter', 'pill_furnace'] as const).find((id) => levelOf(base, id) < TOP_LEVEL);
    return lateStep(state) ?? (behind ? { kind: 'upgrade', building: behind } : { kind: 'done' });
  }
  const { tech } = BUILDINGS[building];
  if (!tech || base.techs.includes(tech)) return { kind: 'build', building };
  if (tech !== 'alchemy' || levelOf(base, 'workbench') > 1) return { kind: 'research', tech };
  return { kind: 'upgrade', building: levelOf(base, 'shelter') > 1 ? 'workbench' : 'shelter' };
}

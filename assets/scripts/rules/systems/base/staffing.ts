import type { BuildingId } from '../../../data/base/buildings';
import type { Game, GameState, Refusal } from '../../core';
import { isOnTeam } from '../wilds';
import { aptitudeOf, assign, dismiss, mostWorkers, workerOf } from './posts';
import { siteOf } from './site';
import type { Building } from './state';

/** The first of each kind is staffed before the second of any, except that the furnace's herbs need a second field. */
const URGENCY: readonly (readonly [kind: BuildingId, nth: number])[] = [
  ['field', 0],
  ['pill_furnace', 0],
  ['storage', 0],
  ['lumber_yard', 0],
  ['mine', 0],
  ['smelter', 0],
  ['winery', 0],
  ['field', 1],
  ['mine', 1],
  ['pill_furnace', 1],
  ['kitchen', 0],
  ['storage', 1],
  ['mine', 2],
  ['smelter', 1],
  ['field', 2],
  ['lumber_yard', 1],
  ['storage', 2],
];

/** Each post in turn takes the ablest beast that is left. The player's team is left alone. */
function bestStaffing(state: GameState): Map<number, Building> {
  const { ofKind } = siteOf(state.base);
  const posts = URGENCY.flatMap(([kind, nth]) => ofKind[kind][nth] ?? []).concat(ofKind.tower);
  const staffing = new Map<number, Building>();
  for (const post of posts) {
    if (staffing.size >= mostWorkers(state.base)) break;
    const [ablest] = state.wilds.beasts
      .filter((beast) => !staffing.has(beast.uid) && !isOnTeam(state, beast.uid) && aptitudeOf(beast, post) > 0)
      .sort((a, b) => aptitudeOf(b, post) - aptitudeOf(a, post) || a.uid - b.uid);
    if (ablest) staffing.set(ablest.uid, post);
  }
  return staffing;
}

export function assignByAptitude(game: Game): Refusal | undefined {
  const { base } = game.state;
  const staffing = bestStaffing(game.state);
  const moves = Array.from(staffing).filter(([beast, post]) => workerOf(base, beast)?.post !== post.uid);
  if (moves.length === 0) return { reason: staffing.size === 0 ? 'nobody_to_assign' : 'staffed_already' };

  for (const worker of base.workers.slice()) {
    if (staffing.get(worker.beast)?.uid !== worker.post) dismiss(game, worker);
  }
  for (const [beast, post] of moves) assign(game, beast, post);
}

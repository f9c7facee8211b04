// The line that leads a newcomer through the wilds and the base, one step at a time.
import { BUILDINGS } from '../../../data/base/buildings';
import { CRAFTS } from '../../../data/base/crafts';
import type { ItemId, Stack } from '../../../data/items';
import { FIRST_WOOD, GOAL_IDS, GOAL_MAKES, type GoalId } from '../../../data/wilds/goals';
import { CHEST_IDS, LANDS, type ChestWay, type LandId } from '../../../data/wilds/lands';
import { NATIVE_IDS } from '../../../data/wilds/species';
import type { GameState } from '../../core';
import { countOf, ownedCount } from '../../party';
import { hasCome, hasOrb, hasRisen, rankBeaten, toolGrade, weaponInHand } from '../wilds';
import { isAtWork } from './posts';
import { hasBuilding } from './site';

type Test = (state: GameState) => boolean;

const opened =
  (way: ChestWay): Test =>
  ({ wilds }) =>
    wilds.chests.some((id) => id.endsWith(way));

/** What has not come yet is not asked for. */
const overthrown =
  (land: LandId): Test =>
  (state) =>
    !hasRisen(state, land) || rankBeaten(state, land) > 0;
const caughtRare =
  (land: LandId): Test =>
  (state) =>
    !hasCome(state, LANDS[land].rare) || state.wilds.codex.includes(LANDS[land].rare);

const hasTool: Test = (state) => toolGrade(state, 'axe') + toolGrade(state, 'pick') > 0;

const GOALS: Record<GoalId, Test> = {
  bundle: ({ wilds }) => Object.keys(wilds.bundles).length === 0,
  wood: (state) => ownedCount(state.items, 'wood') >= FIRST_WOOD || hasTool(state),
  axe: (state) => toolGrade(state, 'axe') > 0,
  pick: (state) => toolGrade(state, 'pick') > 0,
  eat: ({ wilds }) => wilds.deeds.includes('ate'),
  club: (state) => weaponInHand(state) !== undefined,
  shelter: (state) => hasBuilding(state, 'shelter'),
  orb: (state) => state.wilds.codex.length > 0 || hasOrb(state),
  capture: ({ wilds }) => wilds.codex.length > 0,
  jump: opened('jump'),
  night: ({ wilds }) => wilds.deeds.includes('saw_night'),
  workbench: (state) => hasBuilding(state, 'workbench'),
  worker: (state) => state.wilds.beasts.some(({ uid }) => isAtWork(state, uid)),
  ride: ({ wilds }) => wilds.deeds.includes('rode'),
  storage: (state) => hasBuilding(state, 'storage'),
  hut: (state) => hasBuilding(state, 'hut'),
  stone_pick: (state) => toolGrade(state, 'pick') > 1,
  meadow: ({ wilds }) => wilds.conquered.includes('meadow'),
  swim: opened('swim'),
  glide: opened('glide'),
  forest: ({ wilds }) => wilds.conquered.includes('forest'),
  iron_pick: (state) => toolGrade(state, 'pick') > 2,
  climb: opened('climb'),
  volcano: ({ wilds }) => wilds.conquered.includes('volcano'),
  snow: ({ wilds }) => wilds.conquered.includes('snow'),
  harvest_emperor: overthrown('meadow'),
  brocade_pheasant: caughtRare('meadow'),
  granny_in_bloom: overthrown('forest'),
  dream_tapir: caughtRare('forest'),
  lord_steel: overthrown('volcano'),
  fire_rat: caughtRare('volcano'),
  old_everfrost: overthrown('snow'),
  ice_silkworm: caughtRare('snow'),
  codex: ({ wilds }) => NATIVE_IDS.every((id) => wilds.codex.includes(id)),
  chests: ({ wilds }) => wilds.chests.length >= CHEST_IDS.length,
};

export function isGoalMet(state: GameState, goal: GoalId): boolean {
  return GOALS[goal](state);
}

export function currentGoal(state: GameState): GoalId | undefined {
  return GOAL_IDS.find((goal) => !isGoalMet(state, goal));
}

function materialsFor(goal: GoalId): readonly Stack[] {
  const makes = GOAL_MAKES[goal];
  if (!makes) return goal === 'wood' ? [{ item: 'wood', count: FIRST_WOOD }] : [];
  return 'item' in makes ? CRAFTS[makes.item].cost : BUILDINGS[makes.building].costs[0];
}

/** What is still to be gathered for a goal. */
export function shortfallFor(state: GameState, goal: GoalId): Stack[] {
  return materialsFor(goal)
    .map(({ item, count }) => ({ item, count: count - countOf(state, item) }))
    .filter(({ count }) => count > 0);
}

export function wantedForGoal(state: GameState): ItemId[] {
  const goal = currentGoal(state);
  return goal ? shortfallFor(state, goal).map(({ item }) => item) : [];
}

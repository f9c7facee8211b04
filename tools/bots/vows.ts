// The expert takes a vow once it would cost little, which is some while after it opens.
import { DAY_MS, HOUR_MS, MINUTE_MS, STAGES } from '../../assets/scripts/data/tuning';
import { HABIT_IDS, tierRow, type VowTier } from '../../assets/scripts/data/vows';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import { incomeOver } from '../../assets/scripts/rules/systems/income';
import { kneeOf, trainingCost } from '../../assets/scripts/rules/systems/training';
import { hasHabit, matchupsUnder, openVows, partyUnder } from '../../assets/scripts/rules/systems/vows';
import { teamOf } from './expert';
import { levelNeeded } from './tactics';
import { VISIT_MS } from './ventures';

/** Of income: what a vow may cost in levels past the knee, and what a rebirth for its sake may throw away there. */
const SPARE_MS = { vow: HOUR_MS, rebirth: 2 * HOUR_MS };
/** A vow has stalled if it has bound this long, and its goal is still as much income away. */
const PATIENCE_MS = 2 * DAY_MS;

function costPastKnee(game: Game, toLevel: number): number {
  const knee = kneeOf(game);
  let cost = 0;
  for (let level = knee; level < toLevel; level++) cost += trainingCost(level, knee);
  return cost * game.state.party.length;
}

/** For the goal and the boss before it, which may be the harder. */
function costOf(game: Game, vow: VowTier): number {
  const { state } = game;
  const { goal } = tierRow(vow);
  const boss = goal - 1 - ((goal - 1) % STAGES.perChapter);
  const matchupAt = matchupsUnder(game, vow);
  const team = teamOf(state, partyUnder(state, vow));
  const levels = [goal, boss].map((stage) =>
    levelNeeded((tried, level) => matchupAt(stage, { ...tried, level }), team, kneeOf(game)),
  );
  return costPastKnee(game, Math.max(...levels));
}

function isWithin(game: Game, cost: number, incomeMs: number): boolean {
  return cost <= incomeOver(game, incomeMs / MINUTE_MS);
}

/** Low tiers first, since they teach the habits. */
function vowWorthTaking(game: Game): VowTier | undefined {
  const vows = openVows(game.state).sort((a, b) => a.tier - b.tier);
  return vows.find((vow) => isWithin(game, costOf(game, vow), SPARE_MS.vow));
}

/** Just before a rebirth. */
export function planVow(game: Game): void {
  if (isOpen(game.state, 'vows')) dispatch(game, { type: 'ChooseVow', vow: vowWorthTaking(game)?.id ?? null });
}

/** It asks itself once in a visit, as that ends. Little is past the knee only just after a breakthrough. */
export function wantsVowRebirth(game: Game): boolean {
  const { state } = game;
  if (state.vow || state.fight.bout || state.now % VISIT_MS !== VISIT_MS - MINUTE_MS) return false;
  const lost = state.gold + costPastKnee(game, state.party[0].level);
  return isWithin(game, lost, SPARE_MS.rebirth) && vowWorthTaking(game) !== undefined;
}

/** As a visit begins: it switches on what it has earned, and gives up a vow that has stalled. */
export function tendVow(game: Game): void {
  const { state } = game;
  const { vow, vows, now } = state;
  if (now % VISIT_MS !== 0) return;
  while (!dispatch(game, { type: 'DismissKeptVow' }));
  for (const habit of HABIT_IDS) {
    if (hasHabit(state, habit) && !vows.habits.includes(habit)) dispatch(game, { type: 'SetHabit', habit, on: true });
  }
  if (!vow || now - vows.boundAt < PATIENCE_MS) return;
  if (!isWithin(game, costOf(game, vow), PATIENCE_MS)) dispatch(game, { type: 'GiveUpVow' });
}

// How far a game has come, by measures that play only raises. A rebirth lowers none of them.
import { TOTAL_IDS } from '../data/totals';
import type { GameState } from '../rules';

/** The weightiest first. */
export function milestonesOf({ road, realm, story, wilds }: GameState): number[] {
  return [road.highestStage, realm.meritEarned, realm.rank, story.heard.length, wilds.codex.length];
}

/** Days signed in come before wins, which an old file gains by the absence since it was made. */
function measuresOf(state: GameState): number[] {
  return [...milestonesOf(state), state.totals.signIns, state.totals.wins, state.now];
}

/** The first measure that differs decides. */
export function isFurther(state: GameState, than: GameState): boolean {
  const others = measuresOf(than);
  const leads = measuresOf(state).map((measure, index) => measure - others[index]);
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

/** Whether `later` is `earlier` played on: it beat the same bosses at the same moments, and is behind in nothing. */
export function continues(later: GameState, earlier: GameState): boolean {
  const [bosses, measures] = [earlier.road.bossesBeatenAt, measuresOf(later)];
  return (
    bosses.length > 0 &&
    bosses.every((at, index) => at === later.road.bossesBeatenAt[index]) &&
    measuresOf(earlier).every((measure, index) => measure <= measures[index]) &&
    TOTAL_IDS.every((id) => earlier.totals[id] <= later.totals[id])
  );
}

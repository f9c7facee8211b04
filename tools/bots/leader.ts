import { TALENT_IDS, TALENTS, type BranchId } from '../../assets/scripts/data/talents';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { sipsLeft } from '../../assets/scripts/rules/systems/leader';
import type { Build } from './builds';

/** From the root up, as far as the points go. */
export function learnBranches(game: Game, branches: readonly BranchId[]): void {
  for (const branch of branches) {
    const talents = TALENT_IDS.filter((id) => TALENTS[id].branch === branch);
    for (const talent of talents.sort((a, b) => TALENTS[a].tier - TALENTS[b].tier)) {
      let refusal;
      while (!refusal) refusal = dispatch(game, { type: 'LearnTalent', talent });
      if (refusal.reason !== 'talent_complete') return;
    }
  }
}

export function tendTalents(game: Game, build?: Build): void {
  if (build) learnBranches(game, build.branches);
  else dispatch(game, { type: 'LearnRecommended' });
}

/** A refused command costs next to nothing, so most are simply tried. */
export function tendLeader(game: Game): void {
  if (sipsLeft(game) === 0) dispatch(game, { type: 'RefillGourd' });
  while (game.state.leader.down) if (dispatch(game, { type: 'TapLeader' })) return;
}

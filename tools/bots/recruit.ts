import { dispatch, type Game } from '../../assets/scripts/rules';
import { hasDraw, inRows, rankedCompanions } from '../../assets/scripts/rules/systems/recruit';
import type { Build } from './builds';

/** Those of its build who have joined, and then whom the one-tap party would take. */
function fieldBuild(game: Game, build: Build): void {
  const ranked = rankedCompanions(game.state);
  const wanted = build.companions.filter((id) => ranked.includes(id));
  dispatch(game, { type: 'Arrange', party: inRows(game.state, [...new Set([...wanted, ...ranked])]) });
}

export function tendRecruit(game: Game, build?: Build): void {
  while (hasDraw(game.state)) if (dispatch(game, { type: 'Recruit', draws: 1 })) return;
  if (build) fieldBuild(game, build);
  else dispatch(game, { type: 'FieldStrongest' });
}

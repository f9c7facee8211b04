import { MINUTE_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isHintDue } from '../../assets/scripts/rules/systems/hint';
import { strongestBeast } from '../../assets/scripts/rules/party';
import { hasDraw, inRows, rankedCompanions } from '../../assets/scripts/rules/systems/recruit';
import type { Build } from './builds';
import { VISIT_MS } from './ventures';

/** Those of its build who have joined, and then whom the one-tap party would take. */
function fieldBuild(game: Game, build: Build): void {
  const ranked = rankedCompanions(game.state);
  const wanted = build.companions.filter((id) => ranked.includes(id));
  dispatch(game, { type: 'Arrange', party: inRows(game.state, [...new Set([...wanted, ...ranked])]) });
  dispatch(game, { type: 'FieldBeast', uid: strongestBeast(game) });
}

export function recruit(game: Game): void {
  while (hasDraw(game.state)) if (dispatch(game, { type: 'Recruit', draws: 1 })) return;
}

/** It leaves the party alone during a breakthrough, and keeps a hint until that boss has fallen. */
export function tendParty(game: Game, build?: Build): void {
  const { fight, hint, road } = game.state;
  if (fight.bout || (hint?.swap && hint.stage === road.stage)) return;
  if (build) fieldBuild(game, build);
  else dispatch(game, { type: 'FieldStrongest' });
}

/** At a wall that still stands as the visit ends, if the goal line offers one. */
export function takeHint(game: Game, build?: Build): void {
  const { state } = game;
  if (build || state.fight.bout || state.now % VISIT_MS < VISIT_MS - MINUTE_MS || !isHintDue(state)) return;
  dispatch(game, { type: 'AskHint' });
  if (state.hint?.swap) dispatch(game, { type: 'SwapHero', ...state.hint.swap });
}

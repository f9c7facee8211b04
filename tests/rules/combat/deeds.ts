// Makes something happen in the fight under way, out of turn.
import type { Action, Effect } from '../../../assets/scripts/data/effects';
import type { StatusId } from '../../../assets/scripts/data/statuses';
import type { Game } from '../../../assets/scripts/rules';
import { perform } from '../../../assets/scripts/rules/combat/actions';
import type { Fighter } from '../../../assets/scripts/rules/combat/arena';
import { movesOf } from '../../../assets/scripts/rules/combat/moves';
import { inStageArena } from '../../../assets/scripts/rules/systems/road/fight';

export function asEffect(game: Game, owner: Fighter, ...actions: Action[]) {
  const { strike } = movesOf({ ...owner, effects: [{ on: 'strike', do: actions }] });
  inStageArena(game, (arena) => perform(arena, owner, strike.move));
}

export function asSkill(game: Game, owner: Fighter, ...actions: Action[]) {
  const { skill } = movesOf({ ...owner, skill: { cooldownMs: 0, when: { if: 'always' }, do: actions } });
  inStageArena(game, (arena) => perform(arena, owner, skill));
}

export function giveStatus(game: Game, to: Fighter, status: StatusId, percent: number, durationMs: number) {
  asEffect(game, to, { kind: 'status', target: 'self', status, percent, durationMs });
}

export function giveFocus(game: Game, points: number) {
  asEffect(game, game.heroes[0], { kind: 'focus', points });
}

/** In place of its own. */
export function givePassives(fighter: Fighter, ...effects: Effect[]) {
  Object.assign(fighter, { moves: movesOf({ ...fighter, effects }) });
}

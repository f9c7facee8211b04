// Makes something happen in the fight under way, out of turn.
import type { Action, Effect, StatusId } from '../../../assets/scripts/data/effects';
import type { Game } from '../../../assets/scripts/rules';
import { perform } from '../../../assets/scripts/rules/arena/actions';
import { inArena } from '../../../assets/scripts/rules/arena/arena';
import { movesOf } from '../../../assets/scripts/rules/arena/moves';
import type { Fighter } from '../../../assets/scripts/rules/road/fighters';

export function asEffect(game: Game, owner: Fighter, ...actions: Action[]) {
  const { strike } = movesOf({ ...owner, effects: [{ on: 'strike', do: actions }] });
  inArena(game, (arena) => perform(arena, owner, strike.move));
}

export function asSkill(game: Game, owner: Fighter, ...actions: Action[]) {
  const { skill } = movesOf({ ...owner, skill: { cooldownMs: 0, when: { if: 'always' }, do: actions } });
  inArena(game, (arena) => perform(arena, owner, skill));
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

import type { Command, Game, Refusal } from '../core';
import { refit } from '../party';
import { advance } from './advance';
import { SYSTEMS } from './systems';

const SYSTEM_OF = new Map(SYSTEMS.flatMap((system) => Object.keys(system.handlers).map((type) => [type, system])));

/** Carries a command out whole, or refuses it and changes nothing. */
export function dispatch(game: Game, command: Command): Refusal | undefined {
  const system = SYSTEM_OF.get(command.type);
  if (!system) throw new Error(`No system has the command ${command.type}`);
  if (game.state.presence.kind === 'absence' && command.type !== 'Return') return { reason: 'away' };
  const refusal = system.handlers[command.type](game, command as never);
  if (refusal) return refusal;

  if (!system.refitsItself) refit(game);
  // A command can make a skill due at once. Cast it now, or the outcome would depend on when time next advances.
  advance(game, 0);
}

import { WORK } from '../../../data/base/rates';
import type { Game, Refusal } from '../../core';
import { DIRECTIONS, isWalking, neighbour, slide, startStep, type Direction } from '../../world';
import { siteOf } from './site';

/** One step of the player's own walk round the base. */
export function stroll({ state }: Game, direction: Direction): Refusal | undefined {
  const { player } = state.base;
  const canSetOff = DIRECTIONS.includes(direction) && !isWalking(player, state.now);
  const open = canSetOff && slide(siteOf(state.base).ground, player.to, direction);
  if (!open) return { reason: 'cannot_stroll' };
  startStep(player, neighbour(player.to, open), state.now, WORK.playerTileMs);
}

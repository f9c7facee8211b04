import { MOVES, type MoveId } from '../moves';
import type { MoveLook } from './look';
import { PARTY_LOOKS } from './skills';
import { TRICK_LOOKS } from './tricks';

export type { MoveLook } from './look';
export { TELL_LOOKS } from './tells';

/** A plain attack looks as it does on the road. */
export const MOVE_LOOKS: Record<Exclude<MoveId, 'attack'>, MoveLook> = { ...PARTY_LOOKS, ...TRICK_LOOKS };

const HEAVY_POWER_PERCENT = 115;

/** Its maker winds up and hangs on the blow, and whoever takes it unguarded is thrown back. */
export function isHeavy(move: MoveId): boolean {
  return MOVES[move].do.some((effect) => effect.kind === 'skill' && effect.powerPercent >= HEAVY_POWER_PERCENT);
}

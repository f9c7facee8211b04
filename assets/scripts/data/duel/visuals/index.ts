import type { MoveId } from '../moves';
import type { MoveLook } from './look';
import { PARTY_LOOKS } from './skills';
import { TRICK_LOOKS } from './tricks';

/** A plain attack looks as it does on the road. */
export const MOVE_LOOKS: Record<Exclude<MoveId, 'attack'>, MoveLook> = { ...PARTY_LOOKS, ...TRICK_LOOKS };

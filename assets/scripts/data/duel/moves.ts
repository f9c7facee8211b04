import { lasting, moves } from './move';
import { REMEDIES, type RemedyId } from './remedies';
import { SKILLS } from './skills';
import { TRICKS } from './tricks';

const BASICS = moves({
  attack: { aim: 'foe', do: [{ kind: 'blow' }] },
  defend: { aim: 'self', do: [lasting('guard', 1), { kind: 'refresh', mp: 4 }] },
});

/** All that anyone can do with a turn. */
export const MOVES = { ...BASICS, ...SKILLS, ...TRICKS, ...REMEDIES };
export type MoveId = keyof typeof MOVES;
export const MOVE_IDS = Object.keys(MOVES) as MoveId[];

export function isRemedy(move: MoveId): move is RemedyId {
  return move in REMEDIES;
}

// The foe with six ears: it keeps the party's last moves in mind, and turns back any that is tried on it again.
import { MOVES, type MoveId } from '../../../data/duel/moves';
import { DUEL } from '../../../data/duel/tuning';
import type { Field } from './state';

/** Whether one of the party would have this move turned back. Healing and guarding are heard, but are safe. */
export function isOverheard({ units }: Field, move: MoveId): boolean {
  const { aim } = MOVES[move];
  return (aim === 'foe' || aim === 'foes') && units.some(({ heard }) => heard?.includes(move));
}

/** A move takes one ear however often it is made, so that only other moves push it out. */
export function overhear({ units }: Field, move: MoveId): void {
  for (const unit of units) {
    if (unit.heard) unit.heard = [move].concat(unit.heard.filter((other) => other !== move)).slice(0, DUEL.ears);
  }
}

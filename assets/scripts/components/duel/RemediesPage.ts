import { _decorator } from 'cc';
import { tendRefusal } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { remediesInHand } from './MoveList';
import type { MoveOffer } from './MoveRow';
import { TendPage } from './TendPage';

const { ccclass } = _decorator;

/** The remedies in hand, to give to the chosen fighter. */
@ccclass('RemediesPage')
export class RemediesPage extends TendPage {
  protected offers(): MoveOffer[] {
    return remediesInHand().map((move) => ({
      move,
      usable: !tendRefusal(GlobalThis.state, { move, target: this.chosen }),
    }));
  }

  protected target(): number {
    return this.chosen;
  }
}

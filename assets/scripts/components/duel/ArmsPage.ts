import { _decorator, Node, Prefab } from 'cc';
import { PIECE_IDS } from '../../data/duel/equipment';
import { fits, holdingOf } from '../../rules/systems/duel';
import { piecesOnOffer } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf } from '../shell/spawn';
import type { Triggers } from '../shell/StateView';
import { PieceRow } from './PieceRow';
import { PilgrimPage } from './PilgrimPage';

const { ccclass, property } = _decorator;

/** The weapons and armour that the chosen fighter could wear: those in the luggage, or those on a shop's counter. */
@ccclass('ArmsPage')
export class ArmsPage extends PilgrimPage {
  @property({ tooltip: 'Lists what the shop offers, and not what the party owns' }) private inShop = false;
  @property({ type: Node, tooltip: 'Where the rows go' }) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'One piece' }) private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Says where equipment comes from' }) private emptyNote: Node = null!;

  protected readonly triggers: Triggers = ['DuelChanged', 'GoldChanged'];

  protected drawList(): void {
    const { state } = GlobalThis;
    const all = this.inShop ? piecesOnOffer(state) : PIECE_IDS.filter((piece) => holdingOf(state, piece));
    const pieces = all.filter((piece) => fits(piece, this.chosen));
    this.emptyNote.active = pieces.length === 0;
    rowsOf(this.list, this.rowPrefab, PieceRow, pieces.length).forEach((row, index) =>
      row.show(pieces[index], this.chosen),
    );
  }
}

import { _decorator, Component, Prefab } from 'cc';
import { rowsOf } from '../shell/spawn';
import { OfferRow, type Offer } from './OfferRow';

const { ccclass, property } = _decorator;

/** Keeps a row under its node for each offer. */
@ccclass('OfferList')
export class OfferList extends Component {
  @property({ type: Prefab, tooltip: 'One is made for each offer' }) private rowPrefab: Prefab = null!;

  show(offers: readonly Offer[]): void {
    // A Layout with nothing to show keeps its last height.
    this.node.active = offers.length > 0;
    rowsOf(this.node, this.rowPrefab, OfferRow, offers.length).forEach((row, index) => row.show(offers[index]));
  }
}

import { _decorator, Component, Node, Prefab, ScrollView } from 'cc';
import { PILGRIM_IDS, PILGRIMS } from '../../data/duel/pilgrims';
import { REMEDY_IDS, type RemedyId } from '../../data/duel/remedies';
import { countOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf } from '../shell/spawn';
import { MoveRow, type MoveOffer } from './MoveRow';

const { ccclass, property } = _decorator;

export function remediesInHand(): RemedyId[] {
  return REMEDY_IDS.filter((id) => countOf(GlobalThis.state, id) > 0);
}

/** All of a fighter's skills. Those still to come say when. */
export function skillOffers(slot: number): MoveOffer[] {
  const reached = GlobalThis.state.duel.party[slot].level;
  return PILGRIMS[PILGRIM_IDS[slot]].lessons.map(({ level, skill }) =>
    level <= reached ? { move: skill, usable: true } : { move: skill, usable: false, learnedAt: level },
  );
}

@ccclass('MoveList')
export class MoveList extends Component {
  @property({ type: Prefab, tooltip: 'A MoveRow' }) private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Where the rows go' }) private list: Node = null!;
  @property(ScrollView) private scroller: ScrollView = null!;
  @property({ type: Node, tooltip: 'Says where remedies come from' }) private emptyNote: Node = null!;

  private first: MoveOffer['move'] | undefined;

  show(offers: readonly MoveOffer[], choose: (move: MoveOffer['move']) => void): void {
    const first = offers.length > 0 ? offers[0].move : undefined;
    if (first !== this.first) this.scroller.scrollToTop(0);
    this.first = first;
    this.emptyNote.active = offers.length === 0;
    rowsOf(this.list, this.rowPrefab, MoveRow, offers.length).forEach((row, index) => {
      row.show(offers[index]);
      row.onPress(() => choose(offers[index].move));
    });
  }
}

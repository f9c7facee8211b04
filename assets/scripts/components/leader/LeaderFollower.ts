import { _decorator, Node } from 'cc';
import { LEADER } from '../../data/heroes';
import { idsOf, restrictionOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

/** Keeps what belongs at the leader's feet there: his pips, and the mark that takes taps while he is down. */
@ccclass('LeaderFollower')
export class LeaderFollower extends StateView {
  @property({ type: [Node], tooltip: 'Where the heroes stand, the front place first' }) private spots: Node[] = [];
  @property({ type: Node, tooltip: "Takes the position and scale of the leader's spot" })
  private underfoot: Node = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'VowsChanged'];

  protected redraw(): void {
    const place = Math.max(idsOf(GlobalThis.state.party).indexOf(LEADER), 0);
    const { position, scale } = this.spots[place];
    this.underfoot.active = !restrictionOf(GlobalThis.state).noLeader;
    this.underfoot.setPosition(position);
    this.underfoot.setScale(scale);
  }
}

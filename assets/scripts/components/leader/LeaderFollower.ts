import { _decorator, Node } from 'cc';
import { LEADER } from '../../data/heroes';
import { BATTLE } from '../../data/tuning';
import { idsOf, restrictionOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

/** Any further left, and the prompt would run off a narrow screen. */
const LEFTMOST_PROMPT = -208;

/** Keeps the leader's pips and revive prompt at his feet, and his gourd in the sky over his row. */
@ccclass('LeaderFollower')
export class LeaderFollower extends StateView {
  @property({ type: [Node], tooltip: 'Where each hero stands, by place' }) private spots: Node[] = [];
  @property(Node) private underfoot: Node = null!;
  @property(Node) private revive: Node = null!;
  @property({ type: Node, tooltip: 'Shows where to tap' }) private mark: Node = null!;
  @property(Node) private gourd: Node = null!;
  @property(Node) private frontHook: Node = null!;
  @property(Node) private backHook: Node = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'VowsChanged'];

  protected redraw(): void {
    const place = Math.max(idsOf(GlobalThis.state.party).indexOf(LEADER), 0);
    const { position } = this.spots[place];
    const nudge = Math.max(LEFTMOST_PROMPT - position.x, 0);
    this.underfoot.active = !restrictionOf(GlobalThis.state).noLeader;
    this.underfoot.setPosition(position);
    this.revive.setPosition(nudge, this.revive.position.y);
    this.mark.setPosition(-nudge, this.mark.position.y);
    this.gourd.setPosition((place < BATTLE.frontRow ? this.frontHook : this.backHook).position);
  }
}

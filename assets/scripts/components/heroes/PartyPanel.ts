import { _decorator, Node, Prefab } from 'cc';
import { HERO_IDS } from '../../data/heroes';
import { awaitedCompanions } from '../../rules/heroes/party';
import { GlobalThis } from '../../state/GlobalThis';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { PartyRow } from './PartyRow';

const { ccclass, property } = _decorator;

/** Every hero: the party, then the bench, then those yet to join. */
@ccclass('PartyPanel')
export class PartyPanel extends StateView {
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(Node) private list: Node = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'HeroJoined', 'StrategyChanged'];
  private rows: PartyRow[] = [];

  protected onLoad(): void {
    this.rows = HERO_IDS.map(() => spawn(this.rowPrefab, PartyRow, this.list));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const joined = state.party.concat(state.bench).map(({ id }) => id);
    joined.concat(awaitedCompanions(state)).forEach((heroId, index) => this.rows[index].show(heroId));
  }
}

import { _decorator, Node, Prefab } from 'cc';
import { DataTable } from '../../data/DataTable';
import { HERO_IDS, RARITY_IDS, type HeroId } from '../../data/heroes';
import { isOpen } from '../../rules/core';
import { findHero, idsOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopup } from '../popups/openPopup';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { PartyRow } from './PartyRow';

const { ccclass, property } = _decorator;

function rank(heroId: HeroId): number {
  return RARITY_IDS.indexOf(DataTable.heroes[heroId].rarity);
}

/** Every hero: the party, then the bench with the rarest first, then those not yet met. */
@ccclass('PartyPanel')
export class PartyPanel extends StateView {
  @property({ type: Prefab, tooltip: 'A PartyRow, made for every hero at the end of the list' })
  private rowPrefab: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Opens on the elements button' }) private elementsPopup: Prefab = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Node, tooltip: 'In the list. Hidden while the bench is empty' }) private benchHeading: Node = null!;
  @property({ type: Node, tooltip: 'In the list. Hidden once all have joined' }) private unmetHeading: Node = null!;
  @property({ type: Node, tooltip: 'The saved teams. Hidden until recruiting opens' }) private loadouts: Node = null!;
  @property({ type: Node, tooltip: 'Stands where the loadouts will, until they open' }) private tip: Node = null!;
  @property(GameButton) private elementsButton: GameButton = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'HeroJoined', 'StrategyChanged', 'Recruited', 'VowsChanged'];
  private rows: PartyRow[] = [];

  protected onLoad(): void {
    this.rows = HERO_IDS.map(() => spawn(this.rowPrefab, PartyRow, this.list));
    this.elementsButton.onPress(() => openPopup(this.elementsPopup));
  }

  protected listen(): void {
    GlobalThis.on('BattleWon', this.drawHeader, this);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const party = idsOf(state.party);
    const bench = idsOf(state.bench).sort((a, b) => rank(b) - rank(a));
    const unmet = HERO_IDS.filter((id) => !findHero(state, id));
    party.concat(bench, unmet).forEach((heroId, index) => this.rows[index].show(heroId));

    const order = this.rows.map(({ node }) => node);
    order.splice(party.length + bench.length, 0, this.unmetHeading);
    order.splice(party.length, 0, this.benchHeading);
    for (const node of order) node.setSiblingIndex(this.list.children.length - 1);
    this.benchHeading.active = bench.length > 0;
    this.unmetHeading.active = unmet.length > 0;
    this.drawHeader();
  }

  private drawHeader(): void {
    this.loadouts.active = isOpen(GlobalThis.state, 'recruit');
    this.tip.active = !this.loadouts.active;
  }
}

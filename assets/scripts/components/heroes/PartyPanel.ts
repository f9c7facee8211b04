import { _decorator, Node, Prefab } from 'cc';
import { DataTable } from '../../data/DataTable';
import { HERO_IDS, RARITY_IDS, type HeroId } from '../../data/heroes';
import { isOpen } from '../../rules/core';
import { findHero } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopup } from '../popups/openPopup';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { PartyRow } from './PartyRow';

const { ccclass, property } = _decorator;

/** The line on dragging, the beast, and the saved teams. */
const ROWS_ABOVE = 3;

function rank(heroId: HeroId): number {
  return RARITY_IDS.indexOf(DataTable.heroes[heroId].rarity);
}

/** Every hero: the party, then the bench with the rarest first, then those not yet met. */
@ccclass('PartyPanel')
export class PartyPanel extends StateView {
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(Prefab) private elementsPopup: Prefab = null!;
  @property(Node) private list: Node = null!;
  @property(Node) private benchHeading: Node = null!;
  @property(Node) private unmetHeading: Node = null!;
  @property(Node) private loadouts: Node = null!;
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
    const party = state.party.map(({ id }) => id);
    const bench = state.bench.map(({ id }) => id).sort((a, b) => rank(b) - rank(a));
    const unmet = HERO_IDS.filter((id) => !findHero(state, id));
    party.concat(bench, unmet).forEach((heroId, index) => this.rows[index].show(heroId));

    const order = this.rows.map(({ node }) => node);
    order.splice(party.length + bench.length, 0, this.unmetHeading);
    order.splice(party.length, 0, this.benchHeading);
    order.forEach((node, index) => node.setSiblingIndex(ROWS_ABOVE + index));
    this.benchHeading.active = bench.length > 0;
    this.unmetHeading.active = unmet.length > 0;
    this.drawHeader();
  }

  private drawHeader(): void {
    this.loadouts.active = isOpen(GlobalThis.state, 'recruit');
    this.tip.active = !this.loadouts.active;
  }
}

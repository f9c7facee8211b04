import { _decorator, Label, Node, Prefab, ScrollView } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import { asFielded } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { passiveLines, statLines } from './statLines';
import { StatRow } from './StatRow';

const { ccclass, property } = _decorator;

/** Every stat of one hero with the sources that make it up, and then the passive effects. */
@ccclass('StatsPopup')
export class StatsPopup extends StateView {
  @property({ type: Prefab, tooltip: 'A StatRow, made in the list for each stat and each of its sources' })
  private rowPrefab: Prefab = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Label, tooltip: 'The last thing in the list' }) private passives: Label = null!;

  /** Set it before opening the popup. */
  heroId: HeroId = LEADER;

  protected readonly triggers: Triggers = ['StatsChanged'];

  protected onEnable(): void {
    super.onEnable();
    this.scroller.scrollToTop();
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const hero = asFielded(state, this.heroId);
    const passives = passiveLines(GlobalThis.game, hero);
    const lines = statLines(GlobalThis.game, hero);
    if (passives.length > 0) lines.push({ caption: words('stats.effects'), value: '', tier: 'total' });

    rowsOf(this.list, this.rowPrefab, StatRow, lines.length).forEach((row, index) => row.show(lines[index]));
    this.nameLabel.string = words(`hero.${hero.id}.name`);
    setProse(this.passives, passives.join('\n'));
    this.passives.node.setSiblingIndex(this.list.children.length - 1);
  }
}

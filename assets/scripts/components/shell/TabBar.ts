import { _decorator, instantiate, Node } from 'cc';
import { companionsBetween } from '../../rules/heroes/party';
import { quoteParty } from '../../rules/heroes/training';
import { GlobalThis } from '../../state/GlobalThis';
import { requests, TAB_IDS, type TabId } from './requests';
import { StateView, type Triggers } from './StateView';
import { Tab } from './Tab';

const { ccclass, property } = _decorator;

/** Opens one panel at a time. A panel is made on its first opening, and kept. */
@ccclass('TabBar')
export class TabBar extends StateView {
  @property(Node) private panelArea: Node = null!;
  @property(Tab) private train: Tab = null!;
  @property(Tab) private party: Tab = null!;
  @property(Tab) private road: Tab = null!;

  protected readonly triggers: Triggers = ['GoldChanged', 'HeroJoined'];
  private readonly panels = new Map<Tab, Node>();
  private opened: TabId = 'train';
  private benchSeen = 0;

  protected onLoad(): void {
    for (const id of TAB_IDS) this[id].onPress(() => this.open(id));
    // Whoever reached the bench during an absence is news; the rest of it is not.
    const { bench, awayReport } = GlobalThis.state;
    const news = awayReport ? companionsBetween(awayReport.fromStage, awayReport.toStage) : [];
    this.benchSeen = bench.filter(({ id }) => !news.includes(id)).length;
    this.open(this.opened);
  }

  protected listen(): void {
    requests.on('OpenTab', ({ tab }) => this.open(tab), this);
  }

  protected redraw(): void {
    const { party, bench, gold } = GlobalThis.state;
    if (this.opened === 'party') this.benchSeen = bench.length;
    this.train.dot.active = !quoteParty(party, 1, gold).refusal;
    this.party.dot.active = bench.length > this.benchSeen;
  }

  private open(id: TabId): void {
    const chosen = this[id];
    this.opened = id;
    if (!this.panels.has(chosen)) {
      const panel = instantiate(chosen.panel);
      this.panels.set(chosen, panel);
      this.panelArea.addChild(panel);
    }
    this.panels.forEach((panel, tab) => (panel.active = tab === chosen));
    for (const each of TAB_IDS) this[each].showOpen(each === id);
    this.redraw();
  }
}

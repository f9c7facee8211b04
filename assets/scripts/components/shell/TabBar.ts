import { _decorator, instantiate, Node } from 'cc';
import { FEATURE_IDS } from '../../data/features';
import type { Venue } from '../../data/guide/lessons';
import type { TabId } from '../../data/guide/tabs';
import type { Refusal } from '../../rules';
import { hasWork, unlessOpen } from '../../rules/core';
import { quoteParty } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from './requests';
import { StateView } from './StateView';
import { Tab } from './Tab';

const { ccclass, property } = _decorator;

const ROUND_SECONDS = 0.5;

/** Opens one panel at a time. A panel is made on its first opening, and kept. */
@ccclass('TabBar')
export class TabBar extends StateView {
  @property({ type: Node, tooltip: 'The parent of the panels' }) private panelArea: Node = null!;
  @property({ type: [Tab], tooltip: 'In any order: each names itself' }) private tabs: Tab[] = [];

  private readonly panels = new Map<Tab, Node>();
  declare private opened: Tab;
  private benchSeen = 0;
  private nextTab = 0;

  get openTab(): Tab {
    return this.opened;
  }

  /** None for the battle, which every tab leaves in view. */
  tabOf(venue: Venue): Tab | undefined {
    return this.tabs.find(({ venues }) => venues.includes(venue));
  }

  open(tab: Tab): void {
    const refusal = this.lockOn(tab);
    if (refusal) return GlobalThis.emit({ type: 'Refused', refusal });
    this.opened = tab;
    if (!this.panels.has(tab)) {
      const panel = instantiate(tab.panel);
      this.panels.set(tab, panel);
      this.panelArea.addChild(panel);
    }
    this.panels.forEach((panel, each) => (panel.active = each === tab));
    this.redraw();
  }

  protected onLoad(): void {
    for (const tab of this.tabs) tab.onPress(() => this.open(tab));
    this.benchSeen = GlobalThis.state.bench.length;
    this.open(this.tabCalled('train'));
    // The dots depend on almost everything, so they are looked at in turn rather than on events.
    this.schedule(this.drawNextTab, ROUND_SECONDS / this.tabs.length);
  }

  protected listen(): void {
    requests.on('OpenTab', ({ tab }) => this.open(this.tabCalled(tab)), this);
  }

  protected redraw(): void {
    for (const tab of this.tabs) this.drawTab(tab);
  }

  private drawNextTab(): void {
    this.drawTab(this.tabs[this.nextTab]);
    this.nextTab = (this.nextTab + 1) % this.tabs.length;
  }

  private drawTab(tab: Tab): void {
    if (this.opened.id === 'party') this.benchSeen = GlobalThis.state.bench.length;
    tab.show(tab === this.opened, this.lockOn(tab) !== undefined);
    tab.dot.active = this.wantsAttention(tab);
  }

  private lockOn({ opensWith }: Tab): Refusal | undefined {
    return opensWith === 'none' ? undefined : unlessOpen(GlobalThis.state, opensWith);
  }

  private wantsAttention({ id, venues }: Tab): boolean {
    const { state } = GlobalThis;
    if (id === 'train') return !quoteParty(GlobalThis.game, 1).refusal;
    if (id === 'party') return state.bench.length > this.benchSeen;
    return FEATURE_IDS.some((feature) => venues.includes(feature) && hasWork(GlobalThis.game, feature));
  }

  private tabCalled(id: TabId): Tab {
    const tab = this.tabs.find((each) => each.id === id);
    if (!tab) throw new Error(`The tab bar has no tab "${id}".`);
    return tab;
  }
}

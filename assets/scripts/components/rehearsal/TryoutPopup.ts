import { _decorator, Label, Node, Prefab, ScrollView, Sprite } from 'cc';
import type { Rehearsal } from '../../rules/combat';
import { TextButton } from '../controls/TextButton';
import { rowsOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { setProse, showProse } from '../text/prose';
import { words } from '../text/words';
import type { Audition } from './audition';
import { TRIALS_PER_FRAME } from './Study';
import { TryoutRow } from './TryoutRow';
import { TRYOUT_KINDS, type Tryout, type TryoutKind } from './tryouts';

const { ccclass, property } = _decorator;

/** What else could stand in one place, or be done there, each with its change to the fight. */
@ccclass('TryoutPopup')
export class TryoutPopup extends StateView {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'How the fight goes as things stand' }) private standingLabel: Label = null!;
  @property(Label) private skillLabel: Label = null!;
  @property({ type: TextButton, tooltip: 'Lists who could come from the bench' }) private benchTab: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Lists the places that he could move to' })
  private placeTab: TextButton = null!;
  @property(TextButton) private strategyTab: TextButton = null!;
  @property(TextButton) private gearTab: TextButton = null!;
  @property({ type: Node, tooltip: 'Hidden where there is only one kind of change' }) private tabBar: Node = null!;
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'A TryoutRow, made in the list for each change' })
  private rowPrefab: Prefab = null!;
  @property({ type: Label, tooltip: 'Says why, when a tab has nothing to try' }) private emptyLabel: Label = null!;

  /** Set it before opening the popup. */
  declare audition: Audition;

  private kind: TryoutKind = 'bench';
  private tryouts: Tryout[] = [];
  /** Of the party on trial as it is, and then one for each tryout. All are of one moment, and throw the same dice. */
  private rehearsals: Rehearsal[] = [];
  private rows: TryoutRow[] = [];

  private get tabs(): Record<TryoutKind, TextButton> {
    return { bench: this.benchTab, place: this.placeTab, strategy: this.strategyTab, gear: this.gearTab };
  }

  protected onLoad(): void {
    TRYOUT_KINDS.forEach((kind) =>
      this.tabs[kind].onPress(() => {
        this.turnTo(kind);
        this.redraw();
      }),
    );
  }

  protected onEnable(): void {
    const { audition } = this;
    this.turnTo(audition.kinds.find((kind) => audition.tryouts(kind).length > 0) ?? audition.kinds[0]);
    super.onEnable();
  }

  protected update(): void {
    const index = this.rehearsals.findIndex((each) => !this.isDone(each));
    const trials = Math.min(TRIALS_PER_FRAME, this.audition.trials);
    if (index < 0 || !this.isDone(this.rehearsals[index].run(trials))) return;
    if (index === 0) this.drawStanding();
    else this.drawRow(index - 1);
  }

  protected redraw(): void {
    const { holder, kinds, whyEmpty = '' } = this.audition;
    this.portrait.spriteFrame = holder.picture();
    this.nameLabel.string = holder.name;
    this.tabBar.active = kinds.length > 1;
    setProse(this.skillLabel, this.audition.describe(this.rehearsals[0].matchup));
    this.drawStanding();
    TRYOUT_KINDS.forEach((kind) => {
      this.tabs[kind].node.active = kinds.includes(kind);
      this.tabs[kind].show(words(`tryout.${kind}`), kind === this.kind ? 'jade' : 'paper');
    });
    this.rows = rowsOf(this.list, this.rowPrefab, TryoutRow, this.tryouts.length);
    this.rows.forEach((_, index) => this.drawRow(index));
    showProse(this.emptyLabel, this.tryouts.length === 0 && whyEmpty);
  }

  private isDone({ trials }: Rehearsal): boolean {
    return trials >= this.audition.trials;
  }

  private drawStanding(): void {
    const [now] = this.rehearsals;
    this.standingLabel.string = this.audition.standing(this.isDone(now) ? now : undefined);
  }

  private drawRow(index: number): void {
    const [row, tryout, after] = [this.rows[index], this.tryouts[index], this.rehearsals[index + 1]];
    row.show(tryout, after.matchup, this.isDone(after) ? this.audition.gain(this.rehearsals[0], after) : undefined);
    row.onPress(() => {
      this.node.active = false;
      this.audition.choose(tryout.draft);
    });
  }

  private turnTo(kind: TryoutKind): void {
    const { audition } = this;
    this.kind = kind;
    this.tryouts = audition.tryouts(kind);
    const drafts = [audition.draft].concat(this.tryouts.map((tryout) => tryout.draft));
    this.rehearsals = drafts.map((each) => audition.rehearse(each));
    this.scroller.stopAutoScroll();
    this.scroller.scrollToTop(0);
  }
}

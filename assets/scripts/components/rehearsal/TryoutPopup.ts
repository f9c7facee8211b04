import { _decorator, Label, Node, Prefab, ScrollView, Sprite } from 'cc';
import { LEADER } from '../../data/heroes';
import { REHEARSAL } from '../../data/rehearsal';
import { Rehearsal } from '../../rules/combat';
import { TextButton } from '../controls/TextButton';
import { wholePercent } from '../odds/oddsWords';
import { pictures } from '../shell/pictures';
import { rowsOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { setProse, showProse } from '../text/prose';
import { words } from '../text/words';
import type { Draft } from './draft';
import { gainBetween } from './gain';
import { TRIALS_PER_FRAME } from './Study';
import type { Subject } from './subjects';
import { TryoutRow } from './TryoutRow';
import { rowWords, skillLine, TRYOUT_KINDS, tryoutsOf, type Tryout, type TryoutKind } from './tryouts';

const { ccclass, property } = _decorator;

interface Audition {
  subject: Subject;
  draft: Draft;
  place: number;
  choose(draft: Draft): void;
}

function isDone({ trials }: Rehearsal): boolean {
  return trials >= REHEARSAL.trials;
}

/** What else could stand in one place, or be done there, each with its change to the fight. */
@ccclass('TryoutPopup')
export class TryoutPopup extends StateView {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private standingLabel: Label = null!;
  @property(Label) private skillLabel: Label = null!;
  @property({ type: [TextButton], tooltip: 'In the order of TRYOUT_KINDS' }) private tabs: TextButton[] = [];
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Node) private list: Node = null!;
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(Label) private emptyLabel: Label = null!;

  /** Set it before opening the popup. */
  declare audition: Audition;

  private kind: TryoutKind = 'bench';
  private tryouts: Tryout[] = [];
  /** Of the party on trial as it is, and then one for each tryout. All are of one moment, and throw the same dice. */
  private rehearsals: Rehearsal[] = [];
  private rows: TryoutRow[] = [];

  protected onLoad(): void {
    TRYOUT_KINDS.forEach((kind, index) =>
      this.tabs[index].onPress(() => {
        this.turnTo(kind);
        this.redraw();
      }),
    );
  }

  protected onEnable(): void {
    const { subject, draft, place } = this.audition;
    this.turnTo(tryoutsOf('bench', subject.lineup, draft, place).length > 0 ? 'bench' : 'place');
    super.onEnable();
  }

  protected update(): void {
    const index = this.rehearsals.findIndex((each) => !isDone(each));
    if (index < 0 || !isDone(this.rehearsals[index].run(TRIALS_PER_FRAME))) return;
    if (index === 0) this.drawStanding();
    else this.drawRow(index - 1);
  }

  protected redraw(): void {
    const { draft, place } = this.audition;
    const heroId = draft.party[place];
    this.portrait.spriteFrame = pictures.heroPortrait(heroId);
    this.nameLabel.string = words(`hero.${heroId}.name`);
    setProse(this.skillLabel, skillLine(this.rehearsals[0].matchup, place));
    this.drawStanding();
    TRYOUT_KINDS.forEach((kind, index) => {
      this.tabs[index].show(words(`tryout.${kind}`), kind === this.kind ? 'jade' : 'paper');
    });
    this.rows = rowsOf(this.list, this.rowPrefab, TryoutRow, this.tryouts.length);
    this.rows.forEach((_, index) => this.drawRow(index));
    const why = heroId === LEADER ? 'tryout.leader_stays' : 'tryout.empty_bench';
    showProse(this.emptyLabel, this.tryouts.length === 0 && words(why));
  }

  private drawStanding(): void {
    const [now] = this.rehearsals;
    const row = rowWords(this.audition.place);
    this.standingLabel.string = words('tryout.standing', {
      row,
      percent: isDone(now) ? wholePercent(now.chancePercent) : '…',
    });
  }

  private drawRow(index: number): void {
    const [row, tryout, after] = [this.rows[index], this.tryouts[index], this.rehearsals[index + 1]];
    row.show(tryout, after.matchup, isDone(after) ? gainBetween(this.rehearsals[0], after) : undefined);
    row.onPress(() => {
      this.node.active = false;
      this.audition.choose(tryout.draft);
    });
  }

  private turnTo(kind: TryoutKind): void {
    const { subject, draft, place } = this.audition;
    this.kind = kind;
    this.tryouts = tryoutsOf(kind, subject.lineup, draft, place);
    const drafts = [draft].concat(this.tryouts.map((tryout) => tryout.draft));
    this.rehearsals = drafts.map((each) => new Rehearsal(subject.matchup(each)));
    this.scroller.stopAutoScroll();
    this.scroller.scrollToTop(0);
  }
}

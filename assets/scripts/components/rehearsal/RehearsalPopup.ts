import { _decorator, Label, Node, Prefab } from 'cc';
import { typicalTrial } from '../../rules/combat';
import { fightAhead } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { offerBeasts } from '../beasts/beastAudition';
import { BeastRow } from '../beasts/BeastRow';
import { TextButton } from '../controls/TextButton';
import { openPopupAbout } from '../popups/openPopup';
import { fightRematch, rematchNote } from '../rematch/fighting';
import { FoeHeading } from '../road/FoeHeading';
import { foeLines } from '../road/foes';
import { StateView } from '../shell/StateView';
import { showProse } from '../text/prose';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { auditionFor } from './audition';
import { castsAnew, commandsToField, type Draft } from './draft';
import { FightChart } from './FightChart';
import { HeroColumn } from './HeroColumn';
import { OddsCard } from './OddsCard';
import type { Reel } from './Replay';
import { ReplayPopup } from './ReplayPopup';
import { Studies } from './Studies';
import { rematchSubject, subjectAhead, subjectsAhead, type Subject } from './subjects';
import { TryoutPopup } from './TryoutPopup';

const { ccclass, property } = _decorator;

/** 演武: how one fight would go, for the party as it stands or for one on trial. */
@ccclass('RehearsalPopup')
export class RehearsalPopup extends StateView {
  @property(FoeHeading) private heading: FoeHeading = null!;
  @property(Label) private rulesLabel: Label = null!;
  @property(OddsCard) private odds: OddsCard = null!;
  @property(FightChart) private chart: FightChart = null!;
  @property({ type: [HeroColumn], tooltip: 'One for each place, the front first' }) private columns: HeroColumn[] = [];
  @property({ type: BeastRow, tooltip: 'The beast on trial' }) private beastRow: BeastRow = null!;
  @property(Label) private noteLabel: Label = null!;
  @property({ type: Node, tooltip: "The day's hint, which is about the fight ahead" }) private hint: Node = null!;
  @property({ type: TextButton, tooltip: 'Plays a typical win' }) private winButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Plays a typical loss' }) private lossButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Shown while the party on trial is not the real one' })
  private undoButton: TextButton = null!;
  @property({ type: TextButton, tooltip: "Turns to the next foe. It shares the undo button's place" })
  private nextButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Fields the party on trial, or fights a rematch' })
  private mainButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on a hero or the beast' }) private tryoutPopup: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Plays a typical trial, or the rematch' }) private replayPopup: Prefab = null!;

  private asked: Subject | undefined;
  declare private studies: Studies;

  /** Call it before opening the popup. Without it, the popup is about the fight ahead. */
  turnTo(subject: Subject): void {
    this.asked = subject;
  }

  protected onLoad(): void {
    this.columns.forEach((column, place) => column.onPress(() => this.tryOthersAt(place)));
    this.winButton.onPress(() => this.watch('win'));
    this.lossButton.onPress(() => this.watch('loss'));
    this.undoButton.onPress(() => this.study(this.studies.subject));
    this.nextButton.onPress(() => this.turnToNext());
    this.mainButton.onPress(() => (this.studies.subject.rematch ? this.fight() : this.field()));
  }

  protected onEnable(): void {
    this.studies = new Studies(this.asked ?? subjectAhead(GlobalThis.state));
    this.asked = undefined;
    super.onEnable();
  }

  protected listen(): void {
    GlobalThis.on('StatsChanged', () => this.studies.outdate(), this);
    GlobalThis.on('CaughtUp', () => this.studies.outdate(), this);
    GlobalThis.on('PartyChanged', this.followParty, this);
  }

  protected update(): void {
    if (this.studies.work()) this.redraw();
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { subject, draft, encounter, isChanged, tried, real } = this.studies;
    const rehearsal = tried?.rehearsal;
    const figures = rehearsal?.heroes;
    const lines = foeLines(subject, encounter);
    const realParty = subject.lineup.heroIds(state);
    const isOnRoad = !subject.rank && !subject.rematch && subject.stage.id === fightAhead(state).stage;
    this.heading.show(subject, subject.title());
    showProse(this.rulesLabel, lines.length > 0 && lines.join('\n'));
    this.odds.show(rehearsal, real?.rehearsal);
    this.chart.show(tried, real);
    this.columns.forEach(({ node }, place) => (node.active = place < draft.party.length));
    draft.party.forEach((id, place) => {
      this.columns[place].seat(id, id !== realParty[place] || castsAnew(state, draft, id));
      this.columns[place].show(figures?.[place], rehearsal?.trials ?? 0);
    });
    offerBeasts(this.beastRow, this.tryoutPopup, subject, draft, (chosen) => this.study(subject, chosen));
    showProse(this.noteLabel, subject.rematch ? rematchNote(rehearsal) : words('rehearsal.tip'));

    this.hint.active = !isChanged && isOnRoad && state.bench.length > 0;
    this.drawButtons();
  }

  private drawButtons(): void {
    const { subject, isChanged, tried } = this.studies;
    const { wins = 0, trials = 0 } = tried?.rehearsal ?? {};
    this.winButton.show(words('rehearsal.see_win'), wins > 0 ? 'paper' : 'disabled');
    this.lossButton.show(words('rehearsal.see_loss'), wins < trials ? 'paper' : 'disabled');
    this.undoButton.node.active = isChanged;
    this.undoButton.show(words('rehearsal.undo'));
    this.nextButton.node.active = !isChanged && !subject.rematch && subjectsAhead(GlobalThis.state).length > 1;
    this.nextButton.show(words('rehearsal.next'));
    if (subject.rematch) this.mainButton.show(words('rematch.fight'), 'red');
    else this.mainButton.show(words('rehearsal.field'), isChanged ? 'red' : 'disabled');
  }

  /** With no draft, of the real party. */
  private study(subject: Subject, draft?: Draft): void {
    this.studies = new Studies(subject, draft);
    this.redraw();
  }

  /** A party on trial outlasts a change to the real one, unless that has grown. */
  private followParty(): void {
    const { subject, draft, isChanged } = this.studies;
    const isKept = isChanged && draft.party.length === GlobalThis.state.party.length;
    this.study(subject, isKept ? draft : undefined);
  }

  private turnToNext(): void {
    const subjects = subjectsAhead(GlobalThis.state);
    const index = subjects.findIndex((subject) => subject.title() === this.studies.subject.title());
    this.study(subjects[(index + 1) % subjects.length]);
  }

  private tryOthersAt(place: number): void {
    const { subject, draft } = this.studies;
    openPopupAbout(this.tryoutPopup, TryoutPopup, (popup) => {
      popup.audition = auditionFor(subject, draft, place, (chosen) => this.study(subject, chosen));
    });
  }

  private watch(kind: 'win' | 'loss'): void {
    const { subject, tried } = this.studies;
    if (!tried) return;
    const { rehearsal } = tried;
    const index = typicalTrial(rehearsal.results, kind);
    if (index === undefined) return toast('info', `rehearsal.no_${kind}_to_see`, { trials: rehearsal.trials });
    const { party, encounter } = rehearsal.matchup;
    const title = words(`replay.typical_${kind}`, { fight: subject.title() });
    this.show({ title, billing: subject, party, encounter, take: () => rehearsal.replay(index) });
  }

  private show(reel: Reel): void {
    openPopupAbout(this.replayPopup, ReplayPopup, (popup) => (popup.reel = reel));
  }

  private field(): void {
    const { subject, draft } = this.studies;
    const commands = commandsToField(GlobalThis.state, subject.lineup, draft);
    if (commands.length === 0) return toast('info', 'rehearsal.nothing_to_field');
    if (commands.some((command) => GlobalThis.dispatch(command))) return;
    toast('success', 'rehearsal.fielded');
    this.study(subject);
  }

  /** The party on trial stays, for the next tier or another try. */
  private fight(): void {
    const { subject, draft } = this.studies;
    const fought = fightRematch(subject, draft);
    if (!fought) return;
    if (fought.next) this.study(rematchSubject(fought.next), draft);
    else this.node.active = false;
    this.show(fought.reel);
  }
}

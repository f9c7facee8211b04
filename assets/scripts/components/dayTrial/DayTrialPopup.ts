import { _decorator, Label, Prefab } from 'cc';
import { attempt, bestOn, plainEntry, trialOn, type Attempt, type TrialEntry } from '../../rules/systems/dayTrial';
import { dateOf } from '../../state/dates';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { openPopupAbout } from '../popups/openPopup';
import { ReplayPopup } from '../rehearsal/ReplayPopup';
import { TryoutPopup } from '../rehearsal/TryoutPopup';
import { FoeHeading } from '../road/FoeHeading';
import { foeLines } from '../road/foes';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse, showProse } from '../text/prose';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { CodeButtons } from './CodeButtons';
import { lentAudition } from './lentAudition';
import { LentParty } from './LentParty';
import { ScoreCard } from './ScoreCard';
import { billingOf, reelOf, termsWords, twistWords } from './words';

const { ccclass, property } = _decorator;

const DAYS_LISTED = 6;

/** The day's best, or else the plain party. */
function openingAttempt(): Attempt {
  const { state } = GlobalThis;
  const trial = trialOn(state.daily.day);
  return bestOn(state, trial.day) ?? attempt(trial, plainEntry(trial));
}

function historyWords(today: number): string | false {
  const others = GlobalThis.state.dayTrial.bests.filter(({ day }) => day !== today).slice(0, DAYS_LISTED);
  const lines = others.map(({ day, score }) => words('day_trial.earlier', { date: dateOf(day), score }));
  return lines.length > 0 && lines.join('\n');
}

/** 今日试炼: the day's boss, the lent party on trial against it, and its score. */
@ccclass('DayTrialPopup')
export class DayTrialPopup extends StateView {
  @property(FoeHeading) private heading: FoeHeading = null!;
  @property(Label) private rulesLabel: Label = null!;
  @property({ type: Label, tooltip: "The day's own rule" }) private twistLabel: Label = null!;
  @property(ScoreCard) private scoreCard: ScoreCard = null!;
  @property(LentParty) private party: LentParty = null!;
  @property({ type: Label, tooltip: 'The best scores of earlier days. Hidden if there are none' })
  private historyLabel: Label = null!;
  @property(CodeButtons) private codeButtons: CodeButtons = null!;
  @property({ type: TextButton, tooltip: "Brings back the party of the day's best score" })
  private bestButton: TextButton = null!;
  @property(TextButton) private fightButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on a hero or his gear' }) private tryoutPopup: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Plays the fight once it is fought' }) private replayPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['DayTrialFought'];
  /** It outlasts the popup's closing, but not the day. */
  private draft: Attempt | undefined;
  private tryouts: TryoutPopup | undefined;

  private get tried(): Attempt {
    if (this.draft?.trial.day !== GlobalThis.state.daily.day) this.draft = openingAttempt();
    return this.draft;
  }

  protected onLoad(): void {
    this.party.onPress((place, about) => this.tryOthersAt(place, about));
    this.bestButton.onPress(() => this.restoreBest());
    this.fightButton.onPress(() => this.fight());
  }

  /** Before the listeners that only redraw, so that a day which turns during an absence is announced too. */
  protected onEnable(): void {
    GlobalThis.on('CaughtUp', this.followDay, this);
    GlobalThis.on('Ticked', this.followDay, this);
    super.onEnable();
  }

  protected redraw(): void {
    const { tried } = this;
    const { trial } = tried;
    const best = bestOn(GlobalThis.state, trial.day);
    const billing = billingOf(trial);
    this.heading.show(billing, termsWords(trial));
    setProse(this.rulesLabel, foeLines(billing, trial.encounter).join('\n'));
    setProse(this.twistLabel, twistWords(trial));
    this.scoreCard.show(tried, best);
    this.party.show(tried);
    showProse(this.historyLabel, historyWords(trial.day));
    this.codeButtons.show(best);
    this.bestButton.show(words('day_trial.restore'), best && best.code !== tried.code ? 'paper' : 'disabled');
    this.fightButton.show(words('day_trial.fight'), 'red');
  }

  /** At midnight, or when the clock is moved. A replay plays on; a list of changes to yesterday's party closes. */
  private followDay(): void {
    if (this.draft?.trial.day === GlobalThis.state.daily.day) return;
    if (this.tryouts) this.tryouts.node.active = false;
    toast('info', 'day_trial.turned');
    this.redraw();
  }

  private tryOn(entry: TrialEntry): void {
    this.draft = attempt(this.tried.trial, entry);
    this.redraw();
  }

  private tryOthersAt(place: number, about: 'hero' | 'gear'): void {
    openPopupAbout(this.tryoutPopup, TryoutPopup, (popup) => {
      popup.audition = lentAudition(this.tried, place, about, (entry) => this.tryOn(entry));
      this.tryouts = popup;
    });
  }

  private restoreBest(): void {
    const best = bestOn(GlobalThis.state, this.tried.trial.day);
    if (!best) return toast('info', 'day_trial.fight_first');
    toast('info', best.code === this.tried.code ? 'day_trial.is_best' : 'day_trial.restored');
    this.tryOn(best.entry);
  }

  private fight(): void {
    const { tried } = this;
    const { trial, entry, score } = tried;
    const isBest = score > (bestOn(GlobalThis.state, trial.day)?.score ?? Infinity);
    if (GlobalThis.dispatch({ type: 'FightDayTrial', day: trial.day, entry })) return;
    const reel = reelOf(tried, words(isBest ? 'day_trial.upshot.best' : 'day_trial.upshot', { score }));
    openPopupAbout(this.replayPopup, ReplayPopup, (popup) => (popup.reel = reel));
  }
}

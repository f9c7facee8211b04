import { _decorator, Label, Prefab } from 'cc';
import { bestOn, castingOf, type Attempt } from '../../rules/systems/dayTrial';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { strategyWords } from '../heroes/strategyWords';
import { openPopupAbout } from '../popups/openPopup';
import { ReplayPopup } from '../rehearsal/ReplayPopup';
import { heroName } from '../rehearsal/tryouts';
import { FoeHeading } from '../road/FoeHeading';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { LentParty } from './LentParty';
import { billingOf, outcomeWords, pieceName, reelOf, termsWords, twistWords } from './words';

const { ccclass, property } = _decorator;

function verdictWords({ trial, score }: Attempt, yours: Attempt | undefined): string {
  const today = GlobalThis.state.daily.day;
  if (!yours && trial.day === today) return words('rival.today');
  if (!yours) return words(trial.day < today ? 'rival.past' : 'rival.future');
  if (yours.score === score) return words('rival.level');
  return words(yours.score > score ? 'rival.ahead' : 'rival.behind', { points: Math.abs(yours.score - score) });
}

/** A pasted result, of any date, beside the player's own best of that date. It changes nothing. */
@ccclass('RivalPopup')
export class RivalPopup extends StateView {
  @property(FoeHeading) private heading: FoeHeading = null!;
  @property({ type: Label, tooltip: "That day's own rule" }) private twistLabel: Label = null!;
  @property(Label) private theirsLabel: Label = null!;
  @property(Label) private yoursLabel: Label = null!;
  @property({ type: Label, tooltip: 'Who is ahead, and by how much' }) private verdictLabel: Label = null!;
  @property(Label) private outcomeLabel: Label = null!;
  @property(LentParty) private party: LentParty = null!;
  @property(TextButton) private watchButton: TextButton = null!;
  @property({ type: Prefab, tooltip: "Plays the other player's fight" }) private replayPopup: Prefab = null!;

  /** Set it before opening the popup. */
  declare theirs: Attempt;

  protected readonly triggers: Triggers = ['DayBegan'];

  watch(): void {
    const reel = reelOf(this.theirs, words('day_trial.upshot', { score: this.theirs.score }));
    openPopupAbout(this.replayPopup, ReplayPopup, (popup) => (popup.reel = reel));
  }

  protected onLoad(): void {
    this.watchButton.onPress(() => this.watch());
    this.party.onPress((place) => this.spellOut(place));
  }

  protected redraw(): void {
    const { theirs } = this;
    const yours = bestOn(GlobalThis.state, theirs.trial.day);
    this.heading.show(billingOf(theirs.trial), termsWords(theirs.trial));
    setProse(this.twistLabel, twistWords(theirs.trial));
    this.theirsLabel.string = String(theirs.score);
    this.yoursLabel.string = yours ? String(yours.score) : '-';
    setProse(this.verdictLabel, verdictWords(theirs, yours));
    this.outcomeLabel.string = outcomeWords(theirs);
    this.party.show(theirs);
    this.watchButton.show(words('rival.watch'), 'red');
  }

  private spellOut(place: number): void {
    const { entry } = this.theirs;
    const id = entry.party[place];
    const strategy = strategyWords(castingOf(entry, id));
    toast('info', 'rival.hero', { hero: heroName(id), piece: pieceName(entry.gear[place]), strategy });
  }
}

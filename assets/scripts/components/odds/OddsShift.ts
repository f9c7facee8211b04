import { _decorator, Label } from 'cc';
import { Comparison, type Shift } from '../../rules/combat';
import { gameAfter, type Proposal } from '../../rules/engine';
import { fightAhead, matchupOf, type Fixture } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { Backstage, type Errand } from './Backstage';
import { shiftHue, shiftSentence, shiftWords } from './oddsWords';
import { rehearsalOf } from './rehearsals';

const { ccclass, property } = _decorator;

/** Its first step makes the change in a copy of the game; the others rehearse. */
class Weighing implements Errand {
  readonly fixture: Fixture;
  isRefused = false;
  private readonly proposal: Proposal;
  private comparison: Comparison | undefined;

  constructor(proposal: Proposal, fixture: Fixture) {
    this.proposal = proposal;
    this.fixture = fixture;
  }

  get isDone(): boolean {
    return this.comparison?.isDone ?? this.isRefused;
  }

  get isRough(): boolean {
    return this.comparison?.isRough ?? !this.isRefused;
  }

  get shift(): Shift | undefined {
    return this.comparison?.shift;
  }

  step(): void {
    if (this.comparison) return this.comparison.step();
    const { game } = GlobalThis;
    const after = gameAfter(game, this.proposal);
    if (!after) return void (this.isRefused = true);
    const now = matchupOf(game, this.fixture);
    const { party, heroes, beast } = matchupOf(after, this.fixture);
    this.comparison = new Comparison(rehearsalOf(now), rehearsalOf({ ...now, party, heroes, beast }));
  }
}

/** What something would do to the odds of the fight ahead, such as "Win +32%". It keeps itself up to date. */
@ccclass('OddsShift')
export class OddsShift extends StateView {
  @property(Label) private label: Label = null!;
  @property({ tooltip: 'Names the fight, and gives the figures before and after' }) private inFull = false;

  protected readonly triggers: Triggers = ['StatsChanged', 'RoadChanged', 'BattleLost', 'BattleWon'];
  private proposal: Proposal | undefined;
  private fixture: Fixture | undefined;

  /** It is blank for no proposal, or one that would be refused. With no `fixture`, it is of the fight ahead. */
  show(proposal: Proposal | undefined, fixture?: Fixture): void {
    if (JSON.stringify([proposal, fixture]) === JSON.stringify([this.proposal, this.fixture])) return;
    this.proposal = proposal;
    this.fixture = fixture;
    this.wait();
    this.redraw();
  }

  protected onEnable(): void {
    this.wait();
    super.onEnable();
  }

  /** The last figure stays up until there is a new one. */
  protected redraw(): void {
    if (!this.proposal) return Backstage.cancel(this);
    const weighing = new Weighing(this.proposal, this.fixture ?? fightAhead(GlobalThis.state));
    Backstage.book(this, weighing, () => weighing.isRough || this.draw(weighing));
  }

  private wait(): void {
    this.label.string = this.proposal ? words('odds.working') : '';
    this.label.color = hue('muted');
  }

  private draw({ shift, fixture, isRefused, isDone }: Weighing): void {
    // So far it may be luck, but more trials may yet tell.
    if (!shift && !isDone) return;
    if (isRefused) this.label.string = '';
    else this.label.string = this.inFull ? shiftSentence(shift, fixture) : shiftWords(shift);
    this.label.color = hue(shiftHue(shift));
  }
}

import { _decorator, Label } from 'cc';
import { canSwap, hintRefusal, HintSearch, todaysHint, type Swap } from '../../rules/systems/hint';
import { fightAhead } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { stageWords, words } from '../text/words';
import { Backstage } from './Backstage';
import { OddsShift } from './OddsShift';

const { ccclass, property } = _decorator;

/** The day's hint: it is asked for here, and its swap made. It needs nothing from the screen that holds it. */
@ccclass('HintCard')
export class HintCard extends StateView {
  @property({ type: Label, tooltip: 'Names the swap, once there is one' }) private headLabel: Label = null!;
  @property(Label) private noteLabel: Label = null!;
  @property(OddsShift) private odds: OddsShift = null!;
  @property({ type: TextButton, tooltip: 'Asks for the hint, and then makes its swap' })
  private button: TextButton = null!;

  protected readonly triggers: Triggers = ['HintGiven', 'DayBegan', 'HeroJoined', 'BattleWon'];
  private isSearching = false;

  protected listen(): void {
    GlobalThis.on('PartyChanged', () => (this.isSearching ? this.search() : this.redraw()), this);
  }

  protected onDisable(): void {
    this.isSearching = false;
    Backstage.cancel(this);
    super.onDisable();
  }

  protected redraw(): void {
    const hint = todaysHint(GlobalThis.state);
    if (hint?.swap) this.drawSwap(hint.swap, hint.stage);
    else this.drawOffer(hint?.stage);
  }

  private drawOffer(askedAt: number | undefined): void {
    const { state } = GlobalThis;
    const { stage } = fightAhead(state);
    const isRefused = hintRefusal(state) !== undefined;
    this.headLabel.string = words('hint.today');
    if (isRefused) this.noteLabel.string = words('hint.no_bench');
    else if (this.isSearching) this.noteLabel.string = words('hint.searching');
    else this.noteLabel.string = words(askedAt === stage ? 'hint.none' : 'hint.offer', { stage: stageWords(stage) });
    this.odds.show(undefined);
    this.button.node.active = !isRefused;
    this.button.show(words('hint.ask'), this.isSearching ? 'disabled' : 'jade');
    this.button.onPress(() => (this.isSearching ? undefined : this.search()));
  }

  private drawSwap(swap: Swap, stage: number): void {
    const { state } = GlobalThis;
    const command = { type: 'SwapHero', ...swap } as const;
    const isOpen = canSwap(state, swap) && stage > state.road.reached;
    const [incoming, outgoing] = [swap.incoming, swap.outgoing].map((id) => words(`hero.${id}.name`));
    this.headLabel.string = words('hint.swap', { incoming, outgoing });
    this.noteLabel.string = isOpen ? '' : words('hint.spent', { stage: stageWords(stage) });
    this.odds.show(isOpen ? command : undefined, { stage });
    this.button.node.active = isOpen;
    this.button.show(words('hint.take'), 'red');
    this.button.onPress(() => GlobalThis.dispatch(command));
  }

  private search(): void {
    const search = new HintSearch(GlobalThis.game);
    this.isSearching = true;
    this.redraw();
    Backstage.book(this, search, () => {
      if (!search.isDone) return;
      this.isSearching = false;
      GlobalThis.dispatch({ type: 'AskHint', found: search.found });
      this.redraw();
    });
  }
}

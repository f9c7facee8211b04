import { _decorator, Label, Node, Prefab } from 'cc';
import { BREEDING } from '../../data/beasts/breeding';
import { countOf } from '../../rules/party';
import { nestOf, pairRefusal, suggestedPair } from '../../rules/systems/breeding';
import { beastOf, type OwnedBeast } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { openPopupAbout } from '../popups/openPopup';
import { hue } from '../shell/colours';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { stackWords } from '../text/stacks';
import { duration, words } from '../text/words';
import { toast } from '../toasts/toast';
import { BeastRow } from './BeastRow';
import { recipeLines, speciesLines, traitLines, type ChanceLine } from './chanceLines';
import { ChanceRow } from './ChanceRow';
import { ParentPopup } from './ParentPopup';

const { ccclass, property } = _decorator;

type Place = 'first' | 'second';

/** Choosing a pair, with the odds of all that it may raise. The nests over it look after themselves. */
@ccclass('BreedingPopup')
export class BreedingPopup extends StateView {
  @property({ type: BeastRow, tooltip: 'One parent' }) private firstRow: BeastRow = null!;
  @property({ type: BeastRow, tooltip: 'The other' }) private secondRow: BeastRow = null!;
  @property({ type: Node, tooltip: 'Holds the chances of each species' }) private speciesList: Node = null!;
  @property({ type: Node, tooltip: 'Holds the chances of each trait' }) private traitList: Node = null!;
  @property({ type: Prefab, tooltip: 'For each chance' }) private chancePrefab: Prefab = null!;
  @property({ type: Label, tooltip: 'What a pairing takes, or what is lacking' }) private costLabel: Label = null!;
  @property({ type: Label, tooltip: 'How each bred trait is made' }) private recipesLabel: Label = null!;
  @property({ type: TextButton, tooltip: 'Offers a pair' }) private suggestButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Pays, and fills a nest' }) private pairButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Lists the beasts' }) private parentPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['BeastsPaired', 'YoungTaken', 'BeastsChanged', 'ItemsChanged'];
  private uids: Partial<Record<Place, number>> = {};

  protected onLoad(): void {
    this.firstRow.onPress(() => this.chooseFor('first', 'second'));
    this.secondRow.onPress(() => this.chooseFor('second', 'first'));
    this.suggestButton.onPress(() => (this.suggest() ? this.redraw() : toast('info', 'breeding.nothing_new')));
    this.pairButton.onPress(() => this.pair());
  }

  protected onEnable(): void {
    if (!this.parentAt('first') && !this.parentAt('second')) this.suggest();
    super.onEnable();
  }

  protected redraw(): void {
    const [first, second] = [this.parentAt('first'), this.parentAt('second')];
    const note = words('breeding.choose');
    this.firstRow.show({ beast: first, role: words('breeding.first'), note: first ? undefined : note });
    this.secondRow.show({ beast: second, role: words('breeding.second'), note: second ? undefined : note });
    this.drawChances(this.speciesList, first && second ? speciesLines([first, second]) : []);
    this.drawChances(this.traitList, first && second ? traitLines([first, second]) : []);
    this.drawCost();
    setProse(this.recipesLabel, [words('breeding.recipes')].concat(recipeLines()).join('\n'));
    this.suggestButton.show(words('breeding.suggest'));
    const canPair = first && second && !pairRefusal(GlobalThis.state, first.uid, second.uid);
    this.pairButton.show(words('breeding.pair'), canPair ? 'red' : 'disabled');
  }

  private drawChances(list: Node, lines: readonly ChanceLine[]): void {
    list.active = lines.length > 0;
    rowsOf(list, this.chancePrefab, ChanceRow, lines.length).forEach((row, index) => row.show(lines[index]));
  }

  private drawCost(): void {
    const lacking = BREEDING.cost
      .map(({ item, count }) => ({ item, count: count - countOf(GlobalThis.state, item) }))
      .filter(({ count }) => count > 0);
    const cost = words('breeding.cost', { items: stackWords(BREEDING.cost), time: duration(BREEDING.broodMs) });
    setProse(
      this.costLabel,
      lacking.length > 0 ? words('breeding.lacking', { cost, items: stackWords(lacking) }) : cost,
    );
    this.costLabel.color = hue(lacking.length > 0 ? 'red' : 'ink');
  }

  /** One that has since gone into a nest, or been set free, leaves its place empty. */
  private parentAt(place: Place): OwnedBeast | undefined {
    const { state } = GlobalThis;
    const uid = this.uids[place];
    return uid === undefined || nestOf(state, uid) ? undefined : beastOf(state, uid);
  }

  private chooseFor(place: Place, other: Place): void {
    const choose = ({ uid }: OwnedBeast): void => {
      this.uids[place] = uid;
      this.redraw();
    };
    openPopupAbout(this.parentPopup, ParentPopup, (popup) => {
      popup.courtship = { current: this.parentAt(place), mate: this.parentAt(other), choose };
    });
  }

  private suggest(): boolean {
    const pair = suggestedPair(GlobalThis.state);
    if (pair) this.uids = { first: pair[0].uid, second: pair[1].uid };
    return pair !== undefined;
  }

  private pair(): void {
    const [first, second] = [this.parentAt('first'), this.parentAt('second')];
    if (!first || !second) return toast('info', 'refusal.takes_two');
    if (GlobalThis.dispatch({ type: 'PairBeasts', first: first.uid, second: second.uid })) return;
    toast('success', 'breeding.paired', { time: duration(BREEDING.broodMs) });
  }
}

import { _decorator, Label, Node } from 'cc';
import { RANKS } from '../../data/realms';
import { TRAINING } from '../../data/tuning';
import { lackingGold } from '../../rules/party';
import { breakthroughRefusal, incenseCost, incenseGainPercent, nextRank } from '../../rules/systems/realms';
import { kneeOf } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { price, words } from '../text/words';
import { AidRow } from './AidRow';
import { FoeCard } from './FoeCard';
import { rankWords } from './words';

const { ccclass, property } = _decorator;

/** The rank and its knee, the fight for the next one, the aids that move the knee meanwhile, and incense. */
@ccclass('RealmPopup')
export class RealmPopup extends StateView {
  @property(Label) private rankLabel: Label = null!;
  @property(Label) private kneeLabel: Label = null!;
  @property(FoeCard) private foeCard: FoeCard = null!;
  @property({ type: Node, tooltip: "Takes the foe's place at the last rank" }) private summit: Node = null!;
  @property(TextButton) private breakButton: TextButton = null!;
  @property({ type: [AidRow], tooltip: 'In any order: each names its aid' }) private aids: AidRow[] = [];
  @property({ type: Label, tooltip: 'How much incense has been burnt' }) private burnedLabel: Label = null!;
  @property({ type: Label, tooltip: 'What the next stick would add' }) private incenseLabel: Label = null!;
  @property(TextButton) private incenseButton: TextButton = null!;

  protected readonly triggers: Triggers = [
    'StatsChanged',
    'ItemsChanged',
    'KneeMoved',
    'BrokeThrough',
    'BreakthroughLost',
  ];

  protected onLoad(): void {
    this.breakButton.onPress(() => {
      // The fight is behind this popup.
      if (!GlobalThis.dispatch({ type: 'BreakThrough' })) this.node.active = false;
    });
    this.incenseButton.onPress(() => GlobalThis.dispatch({ type: 'BurnIncense' }));
  }

  protected listen(): void {
    GlobalThis.on('GoldChanged', this.drawIncensePrice, this);
  }

  protected redraw(): void {
    const { game, state } = GlobalThis;
    const next = nextRank(state);
    this.rankLabel.string = rankWords(RANKS[state.realm.rank]);
    setProse(this.kneeLabel, words('realm.knee', { level: kneeOf(game), percent: TRAINING.pastKneePercent }));
    this.foeCard.node.active = next !== undefined;
    this.summit.active = next === undefined;
    if (next) this.foeCard.show(next);
    this.breakButton.show(words('realm.break.title'), breakthroughRefusal(state) ? 'disabled' : 'red');
    for (const row of this.aids) row.show();

    const percent = Number(incenseGainPercent(game).toPrecision(2));
    this.burnedLabel.string = words('realm.incense.hint', { count: state.realm.incense });
    this.incenseLabel.string = words('realm.incense.gain', { percent });
    this.drawIncensePrice();
  }

  private drawIncensePrice(): void {
    const { state } = GlobalThis;
    const cost = incenseCost(state);
    const look = lackingGold(state, cost) ? 'disabled' : 'jade';
    this.incenseButton.show(words('gold.amount', { amount: price(cost) }), look);
  }
}

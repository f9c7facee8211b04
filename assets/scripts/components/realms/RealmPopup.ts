import { _decorator, Label } from 'cc';
import { INCENSE, RANKS } from '../../data/realms';
import { lackingGold } from '../../rules/party';
import { breakthroughRefusal, incenseCost, nextRank } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { bonusLines } from '../text/effects';
import { setProse } from '../text/prose';
import { listed, price, words } from '../text/words';
import { toast } from '../toasts/toast';
import { CostRow } from './CostRow';
import { rankWords } from './words';

const { ccclass, property } = _decorator;

/** The realm that caps training, what the next one costs, and incense, which nothing caps. */
@ccclass('RealmPopup')
export class RealmPopup extends StateView {
  @property(Label) private rankLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property(Label) private capLabel: Label = null!;
  @property(Label) private nextLabel: Label = null!;
  @property([CostRow]) private costs: CostRow[] = [];
  @property(TextButton) private breakButton: TextButton = null!;
  @property(Label) private incenseLabel: Label = null!;
  @property(TextButton) private incenseButton: TextButton = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'ItemsChanged', 'GoldChanged'];

  protected onLoad(): void {
    this.breakButton.onPress(() => {
      if (GlobalThis.dispatch({ type: 'BreakThrough' })) return;
      toast('reward', 'toast.broke_through', { rank: rankWords(RANKS[GlobalThis.state.realm.rank]) });
    });
    this.incenseButton.onPress(() => GlobalThis.dispatch({ type: 'BurnIncense' }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const rank = RANKS[state.realm.rank];
    const next = nextRank(state);
    this.rankLabel.string = rankWords(rank);
    this.blurbLabel.string = words(`realm.${rank.realm}.blurb`);
    this.capLabel.string = words('realm.cap', { level: rank.knee });
    this.nextLabel.string = next
      ? words('realm.next', { rank: rankWords(next), level: next.knee })
      : words('realm.last');
    this.costs.forEach((row, index) => row.show(undefined));
    this.breakButton.show(words('realm.break.title'), breakthroughRefusal(state) ? 'disabled' : 'red');

    const cost = incenseCost(state);
    const each = listed(bonusLines(INCENSE.perk.bonuses));
    setProse(this.incenseLabel, words('realm.incense.hint', { each, count: state.realm.incense }));
    this.incenseButton.show(
      words('gold.amount', { amount: price(cost) }),
      lackingGold(state, cost) ? 'disabled' : 'jade',
    );
  }
}

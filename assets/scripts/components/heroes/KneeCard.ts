import { _decorator, Label, Node, Prefab } from 'cc';
import { TRAINING } from '../../data/tuning';
import { kneeOf, timesPlainCost } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openFeaturePopup } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { rate, words } from '../text/words';

const { ccclass, property } = _decorator;

/** Says where the knee is and, past it, how dear that makes a level. A tap leads to where it is moved. */
@ccclass('KneeCard')
export class KneeCard extends StateView {
  @property({ type: Node, tooltip: 'Shown while no hero is past the knee' }) private heading: Node = null!;
  @property(Label) private kneeLabel: Label = null!;
  @property({ type: GameButton, tooltip: "Takes the heading's place once a hero is past the knee" })
  private card: GameButton = null!;
  @property({ type: Label, tooltip: 'How far past the knee the party is' }) private pastLabel: Label = null!;
  @property({ type: Label, tooltip: 'How many times the plain price a level costs' }) private priceLabel: Label = null!;
  @property(Label) private noteLabel: Label = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on the card' }) private realmPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'BrokeThrough'];

  protected onLoad(): void {
    this.card.onPress(() => openFeaturePopup('realms', this.realmPopup));
  }

  protected redraw(): void {
    const knee = kneeOf(GlobalThis.game);
    const level = Math.max(...GlobalThis.state.party.map((hero) => hero.level));
    this.heading.active = level <= knee;
    this.card.node.active = level > knee;
    this.kneeLabel.string = words('knee.ahead', { knee });
    this.pastLabel.string = words('knee.past', { knee, levels: level - knee });
    this.priceLabel.string = words('knee.price', { times: rate(timesPlainCost(level, knee)) });
    setProse(this.noteLabel, words('knee.note', { knee, percent: TRAINING.pastKneePercent }));
  }
}

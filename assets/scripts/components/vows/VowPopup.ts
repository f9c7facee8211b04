import { _decorator, Label, Prefab } from 'cc';
import { HABITS_EVERY_MS } from '../../data/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { openPopupAbout } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { duration, words } from '../text/words';
import { HabitSwitch } from './HabitSwitch';
import { VowCard } from './VowCard';
import { VowTiersPopup } from './VowTiersPopup';
import { nextLifeWords } from './vowWords';

const { ccclass, property } = _decorator;

/** 发愿: this life's vow, all twelve at a glance, and the switches that they have earned. */
@ccclass('VowPopup')
export class VowPopup extends StateView {
  @property({ type: Label, tooltip: 'Names the vow of the next life' }) private nextLabel: Label = null!;
  @property({ type: [VowCard], tooltip: 'In any order: each names its vow' }) private cards: VowCard[] = [];
  @property(Label) private habitsLabel: Label = null!;
  @property({ type: [HabitSwitch], tooltip: 'In any order: each names its habit' })
  private switches: HabitSwitch[] = [];
  @property({ type: Prefab, tooltip: 'Opens on a tap on a vow' }) private tiersPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['VowsChanged'];

  protected onLoad(): void {
    for (const card of this.cards) {
      card.onPress(() => openPopupAbout(this.tiersPopup, VowTiersPopup, (popup) => (popup.vowId = card.vow)));
    }
  }

  protected listen(): void {
    GlobalThis.on('BattleWon', ({ firstClear }) => firstClear && this.redraw(), this);
  }

  protected redraw(): void {
    this.nextLabel.string = nextLifeWords(GlobalThis.state);
    this.habitsLabel.string = words('vow.habits', { time: duration(HABITS_EVERY_MS) });
    for (const card of this.cards) card.show();
    for (const each of this.switches) each.showHabit();
  }
}

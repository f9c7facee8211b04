import { _decorator, Label, Prefab } from 'cc';
import { HABIT_IDS, HABITS_EVERY_MS, VOW_IDS } from '../../data/vows';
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
  @property(Label) private nextLabel: Label = null!;
  @property({ type: [VowCard], tooltip: 'In the order of VOW_IDS' }) private cards: VowCard[] = [];
  @property(Label) private habitsLabel: Label = null!;
  @property({ type: [HabitSwitch], tooltip: 'In the order of HABIT_IDS' }) private switches: HabitSwitch[] = [];
  @property(Prefab) private tiersPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['VowsChanged'];

  protected onLoad(): void {
    VOW_IDS.forEach((id, index) => {
      this.cards[index].onPress(() => openPopupAbout(this.tiersPopup, VowTiersPopup, (popup) => (popup.vowId = id)));
    });
  }

  protected listen(): void {
    GlobalThis.on('BattleWon', ({ firstClear }) => firstClear && this.redraw(), this);
  }

  protected redraw(): void {
    this.nextLabel.string = nextLifeWords(GlobalThis.state);
    this.habitsLabel.string = words('vow.habits', { time: duration(HABITS_EVERY_MS) });
    VOW_IDS.forEach((id, index) => this.cards[index].show(id));
    HABIT_IDS.forEach((habit, index) => this.switches[index].showHabit(habit));
  }
}

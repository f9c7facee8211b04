import { _decorator } from 'cc';
import { HABIT_IDS, tierTeaching, type HabitId } from '../../data/vows';
import { hasHabit } from '../../rules/systems/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { dropdown } from '../shell/dropdown';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { vowTitle } from './vowWords';

const { ccclass, property } = _decorator;

/** Turns one habit on or off. Until it is earned, it says which vow teaches it. */
@ccclass('HabitSwitch')
export class HabitSwitch extends TextButton {
  @property({ type: dropdown(HABIT_IDS), tooltip: 'What a tap turns on or off. The popup of a kept vow sets its own' })
  habit: HabitId = 'sweep';

  showHabit(): void {
    const { habit } = this;
    const { state } = GlobalThis;
    const name = words(`vow.habit.${habit}.short`);
    if (!hasHabit(state, habit)) {
      const values = { vow: vowTitle(tierTeaching(habit)), habit: words(`vow.habit.${habit}`) };
      this.show(words('vow.switch.unearned', { habit: name }), 'disabled');
      return this.onPress(() => toast('info', 'toast.habit_unearned', values, 'refusal'));
    }
    const isOn = state.vows.habits.includes(habit);
    this.show(words(isOn ? 'vow.switch.on' : 'vow.switch.off', { habit: name }), isOn ? 'jade' : 'paper');
    this.onPress(() => GlobalThis.dispatch({ type: 'SetHabit', habit, on: !isOn }));
  }
}

import { _decorator, Component } from 'cc';
import { CONDITION_IDS, type ConditionId } from '../../data/duel/move';
import { has, type Unit } from '../../rules/systems/duel';
import { dropdown } from '../shell/dropdown';

const { ccclass, property } = _decorator;

@ccclass('ConditionIcon')
export class ConditionIcon extends Component {
  @property({ type: dropdown(CONDITION_IDS), tooltip: 'This node shows while its fighter has it' })
  private condition: ConditionId = 'poison';

  show(unit: Unit): void {
    this.node.active = has(unit, this.condition);
  }
}

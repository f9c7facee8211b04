import { _decorator, Component } from 'cc';
import { STRATEGY_IDS, type StrategyId } from '../../data/effects';
import { Choice } from '../lineup/Choice';
import { dropdown } from '../shell/dropdown';
import { viewOf } from '../shell/spawn';

const { ccclass, property, requireComponent } = _decorator;

/** Says which strategy a card offers. */
@ccclass('StrategyChoice')
@requireComponent(Choice)
export class StrategyChoice extends Component {
  @property({ type: dropdown(STRATEGY_IDS), tooltip: 'A tap gives the hero this way of casting' })
  strategy: StrategyId = 'when_ready';

  get choice(): Choice {
    return viewOf(this.node, Choice);
  }
}

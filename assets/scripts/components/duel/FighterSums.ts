import { _decorator, Component } from 'cc';
import { TurnSum } from './TurnSum';

const { ccclass, property } = _decorator;

/** One fighter's numbers. They are apart from it, so that they are drawn over every effect. */
@ccclass('FighterSums')
export class FighterSums extends Component {
  @property({ tooltip: 'That of its DuelFighter' }) slot = 0;
  @property({ type: TurnSum, tooltip: 'HP lost' }) damage: TurnSum = null!;
  @property({ type: TurnSum, tooltip: 'HP healed' }) heal: TurnSum = null!;
  @property({ type: TurnSum, tooltip: 'MP restored' }) mp: TurnSum = null!;
}

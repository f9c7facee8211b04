import { _decorator, Component, Label } from 'cc';
import type { Bout } from '../../rules/party';
import { LineupBoard } from '../lineup/LineupBoard';
import type { Lineup } from '../lineup/lineups';
import { setProse } from '../text/prose';
import { BoutChance } from './BoutChance';
import { boutRuleWords } from './boutRuleWords';

const { ccclass, property } = _decorator;

/** One of a late breakthrough's fights: its rule, its party and its chance. */
@ccclass('BoutCard')
export class BoutCard extends Component {
  @property(LineupBoard) private board: LineupBoard = null!;
  @property(Label) private ruleLabel: Label = null!;
  @property(BoutChance) private chance: BoutChance = null!;

  show(bout: Bout, lineup: Lineup): void {
    this.board.show(lineup);
    setProse(this.ruleLabel, boutRuleWords(bout));
    this.chance.show([bout]);
  }
}

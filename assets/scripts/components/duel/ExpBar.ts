import { _decorator, Component, Label } from 'cc';
import { DUEL } from '../../data/duel/tuning';
import type { Standing } from '../../rules/systems/duel';
import { expToNext } from '../../rules/systems/leader';
import { words } from '../text/words';
import { Gauge } from './Gauge';

const { ccclass, property } = _decorator;

/** A fighter's level, and the way to the next. */
@ccclass('ExpBar')
export class ExpBar extends Component {
  @property(Label) private levelLabel: Label = null!;
  @property(Gauge) private gauge: Gauge = null!;

  /** With `before`, the bar fills up from there. */
  show({ level, exp }: Standing, before?: Standing): void {
    const needed = expToNext(level);
    this.levelLabel.string = words('duel.level', { level });
    if (level === DUEL.mostLevel) return this.gauge.show(words('duel.exp_full'), 1);
    this.gauge.show(words('duel.exp', { exp, needed }), exp / needed);
    if (before) this.gauge.growFrom(before.level < level ? 0 : before.exp / needed);
  }
}

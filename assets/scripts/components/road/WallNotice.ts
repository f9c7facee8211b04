import { _decorator, Label, Node } from 'cc';
import { LAST_STAGE, type Wall } from '../../rules/core';
import { adviseTraining, savingTimeMs, type Advice } from '../../rules/engine';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { countdown, stageWords, words } from '../text/words';
import { lockWords } from './lockWords';

const { ccclass, property } = _decorator;

/** Says why the party has stopped, what would get it moving, and about how long that takes. */
@ccclass('WallNotice')
export class WallNotice extends StateView {
  @property(Node) private plate: Node = null!;
  @property(Label) private causeLabel: Label = null!;
  @property(Label) private adviceLabel: Label = null!;

  protected readonly triggers: Triggers = ['BattleLost'];
  private advice: Advice | undefined;
  private adviceIsStale = true;

  protected listen(): void {
    GlobalThis.on('StatsChanged', () => (this.adviceIsStale = true), this);
    GlobalThis.on('Ticked', this.draw, this);
  }

  protected redraw(): void {
    this.adviceIsStale = true;
    this.draw();
  }

  private draw(): void {
    const lines = this.lines();
    this.plate.active = lines !== undefined;
    if (lines) [this.causeLabel.string, this.adviceLabel.string] = lines;
  }

  private lines(): [string, string] | undefined {
    const { road, fight } = GlobalThis.state;
    const trying = fight.stage === road.stage && fight.endedAt === null;
    if (road.wall) return trying ? undefined : [this.causeWords(road.wall), this.adviceWords(road.wall)];
    if (road.stage !== road.highestStage) return undefined;
    if (road.stage === LAST_STAGE) return [words('road.end'), words('road.end_hint')];
    const lock = lockWords(road.stage + 1);
    return lock && [lock.need, lock.way];
  }

  private causeWords(wall: Wall): string {
    const { road, now } = GlobalThis.state;
    const cause = words(`wall.${wall.cause}`, { stage: stageWords(road.stage) });
    if (now >= wall.retryAt) return words('wall.retrying', { cause });
    return words('wall.farming', { cause, time: countdown(wall.retryAt - now) });
  }

  private adviceWords(wall: Wall): string {
    const { state } = GlobalThis;
    // Advice takes dozens of trial fights, so it is worked out only when the party has changed.
    if (this.adviceIsStale) this.advice = adviseTraining(state, state.road.stage);
    this.adviceIsStale = false;
    if (!this.advice) return words('wall.regroup');
    const { levels, cost } = this.advice;
    if (levels === 0) return words('wall.ready');
    const waitMs = savingTimeMs(GlobalThis.game, wall, cost);
    return words(waitMs === 0 ? 'wall.train_now' : 'wall.train_later', { levels, time: countdown(waitMs) });
  }
}

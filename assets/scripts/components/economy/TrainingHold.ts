import { _decorator, Component, Node } from 'cc';
import { TRAINING } from '../../data/tuning';
import { GlobalThis } from '../../state/GlobalThis';

const { ccclass, property } = _decorator;

/** Goes wherever gold is spent. While it shows, auto-train leaves the purse alone, and a note says so. */
@ccclass('TrainingHold')
export class TrainingHold extends Component {
  @property({ type: Node, tooltip: 'Shown if auto-train is on' }) private note: Node = null!;

  protected onEnable(): void {
    this.note.active = GlobalThis.state.autoTrain;
  }

  protected update(): void {
    const { autoTrain, presence, now } = GlobalThis.state;
    const isRunningOut = presence.kind === 'sitting' && presence.trainAt - now < TRAINING.holdMs / 2;
    if (autoTrain && isRunningOut) GlobalThis.steer({ type: 'HoldAutoTrain' });
  }
}

import { _decorator, Component, game, Game } from 'cc';
import { taps } from './taps';

const { ccclass } = _decorator;

/** A tap made during a long frame arrives after it, and the player saw nothing new meanwhile. */
const MOST_FRAME_MS = 100;

/** One in each scene. It tells `taps` how long the player has had to look, and when the game is hidden. */
@ccclass('TapClock')
export class TapClock extends Component {
  private lastFrameAt = 0;

  /** For whatever plays the game from outside, to wait on. */
  get isSettled(): boolean {
    return taps.isSettled;
  }

  protected onEnable(): void {
    this.lastFrameAt = game.totalTime;
    game.on(Game.EVENT_HIDE, this.letGo, this);
  }

  protected onDisable(): void {
    game.off(Game.EVENT_HIDE, this.letGo, this);
  }

  protected update(): void {
    const now = game.totalTime;
    taps.pass(Math.min(now - this.lastFrameAt, MOST_FRAME_MS));
    this.lastFrameAt = now;
  }

  /** A finger or a key that lifts while the game is hidden is never reported. */
  private letGo(): void {
    taps.interrupt();
  }
}

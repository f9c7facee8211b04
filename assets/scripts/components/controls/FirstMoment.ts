import { _decorator, Component } from 'cc';
import { taps } from './taps';

const { ccclass, property } = _decorator;

/** Nobody sees a thing and taps it sooner than this. */
const SEEING_MS = 250;
const READING_MS = 700;

/** On whatever comes up over the screen. A tap in its first moment was aimed at what was there before. */
@ccclass('FirstMoment')
export class FirstMoment extends Component {
  @property({ tooltip: 'It asks a question, so taps are ignored for 700 ms and not 250' }) private asks = false;

  protected onEnable(): void {
    taps.interrupt(this.asks ? READING_MS : SEEING_MS);
  }
}

import { _decorator, Color, Component, Label, ProgressBar, Sprite, tween, Tween } from 'cc';

const { ccclass, property } = _decorator;

/** A bar with its figures written on it. */
@ccclass('Gauge')
export class Gauge extends Component {
  @property(ProgressBar) private bar: ProgressBar = null!;
  @property(Sprite) private fill: Sprite = null!;
  @property({ type: Label, tooltip: 'Written on the bar' }) private figures: Label = null!;
  @property({ tooltip: 'Of the fill' }) private tint = new Color();

  protected onLoad(): void {
    this.fill.color = this.tint;
  }

  protected onDisable(): void {
    Tween.stopAllByTarget(this.bar);
  }

  show(figures: string, share: number): void {
    Tween.stopAllByTarget(this.bar);
    this.figures.string = figures;
    this.bar.progress = share;
  }

  /** Fills up to what it shows, from an earlier share. */
  growFrom(share: number): void {
    const { progress } = this.bar;
    this.bar.progress = share;
    tween(this.bar).to(0.8, { progress }, { easing: 'quadOut' }).start();
  }
}

import { _decorator, Component, Label, tween, Tween, UIOpacity, Vec3 } from 'cc';
import type { GameEvent } from '../../rules';
import { stageAt } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { stageWords, words } from '../text/words';

const { ccclass, property } = _decorator;

/** The big moments of a fight: a boss's banner, the seal on a first clearing, and the word of a loss. */
@ccclass('Herald')
export class Herald extends Component {
  @property(UIOpacity) private banner: UIOpacity = null!;
  @property(Label) private headline: Label = null!;
  @property(Label) private byline: Label = null!;
  @property(UIOpacity) private seal: UIOpacity = null!;

  private lastStage = 0;

  protected onEnable(): void {
    GlobalThis.on('BattleStarted', this.announceBoss, this);
    GlobalThis.on('BattleLost', this.announceLoss, this);
    GlobalThis.on('BattleWon', this.stamp, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private announceBoss({ stage }: { stage: number }): void {
    const { boss, enemy } = stageAt(stage);
    // A boss that is farmed over and over is announced once.
    if (boss && stage !== this.lastStage) this.unfurl(words(`enemy.${enemy}.name`), words(`enemy.${enemy}.blurb`));
    this.lastStage = stage;
  }

  private announceLoss({ stage, cause }: Extract<GameEvent, { type: 'BattleLost' }>): void {
    this.unfurl(words(`battle.${cause}.title`), stageWords(stage));
  }

  private stamp({ firstClear }: { firstClear: boolean }): void {
    if (firstClear) this.present(this.seal, new Vec3(2, 2, 1), 0.5);
  }

  private unfurl(headline: string, byline: string): void {
    this.headline.string = headline;
    this.byline.string = byline;
    this.present(this.banner, new Vec3(1, 0.2, 1), 1.4);
  }

  private present(opacity: UIOpacity, fromScale: Vec3, seconds: number): void {
    const { node } = opacity;
    Tween.stopAllByTarget(opacity);
    node.active = true;
    opacity.opacity = 255;
    tween(opacity)
      .delay(seconds)
      .to(0.25, { opacity: 0 })
      .call(() => (node.active = false))
      .start();
    if (GlobalThis.settings.reducedMotion) return;
    node.setScale(fromScale);
    tween(node)
      .to(0.16, { scale: new Vec3(1, 1, 1) }, { easing: 'quadOut' })
      .start();
  }
}

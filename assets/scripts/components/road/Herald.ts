import { _decorator, Component, Label, tween, Tween, UIOpacity, Vec3 } from 'cc';
import type { GameEvent } from '../../rules';
import { stageAt, type LossCause } from '../../rules/core';
import { rankAtStake } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { stageWords, words } from '../text/words';

const { ccclass, property } = _decorator;

const BANNER_SECONDS = 1.4;
const LOST_BOUT_SECONDS = 3;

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
    GlobalThis.on('BoutStarted', this.announceFoe, this);
    GlobalThis.on('BreakthroughLost', this.announceLostBout, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private announceBoss({ stage }: { stage: number }): void {
    const { boss, enemy } = stageAt(stage);
    // A boss that is farmed over and over is announced once, and none cuts short the word of a loss.
    const isNews = boss && stage !== this.lastStage && !this.banner.node.active;
    if (isNews) this.unfurl(words(`enemy.${enemy}.name`), words(`enemy.${enemy}.blurb`));
    this.lastStage = stage;
  }

  private announceLoss({ stage, cause }: Extract<GameEvent, { type: 'BattleLost' }>): void {
    this.unfurl(words(`battle.${cause}.title`), stageWords(stage));
  }

  private announceFoe(): void {
    const rank = rankAtStake(GlobalThis.state);
    if (GlobalThis.state.fight.bout?.kind === 'second_fight')
      this.unfurl(words('bout.second.title'), words('bout.second'));
    else if (rank) this.unfurl(words(`foe.${rank.foe}.name`), words(`foe.${rank.foe}.blurb`));
  }

  private announceLostBout({ cause }: { cause: LossCause }): void {
    this.unfurl(words(`battle.${cause}.title`), words('bout.lost'), LOST_BOUT_SECONDS);
  }

  private stamp({ firstClear }: { firstClear: boolean }): void {
    if (firstClear) this.present(this.seal, new Vec3(2, 2, 1), 0.5);
  }

  private unfurl(headline: string, byline: string, seconds = BANNER_SECONDS): void {
    this.headline.string = headline;
    this.byline.string = byline;
    this.present(this.banner, new Vec3(1, 0.2, 1), seconds);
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

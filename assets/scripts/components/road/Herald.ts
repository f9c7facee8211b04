import { _decorator, Component, Label, UIOpacity, Vec3 } from 'cc';
import type { GameEvent } from '../../rules';
import { stageAt, type LossCause } from '../../rules/core';
import { rankAtStake } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { stageWords, words } from '../text/words';
import { present } from './present';

const { ccclass, property } = _decorator;

const BANNER_SECONDS = 1.4;
const LOST_BOUT_SECONDS = 3;
const ROLLED_UP = new Vec3(1, 0.2, 1);

/** Announces a boss, or a loss, on a banner that lies over the dock for a moment. */
@ccclass('Herald')
export class Herald extends Component {
  @property(UIOpacity) private banner: UIOpacity = null!;
  @property(Label) private headline: Label = null!;
  @property(Label) private byline: Label = null!;

  private lastStage = 0;

  protected onEnable(): void {
    GlobalThis.on('BattleStarted', this.announceBoss, this);
    GlobalThis.on('BattleLost', this.announceLoss, this);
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

  private unfurl(headline: string, byline: string, seconds = BANNER_SECONDS): void {
    this.headline.string = headline;
    this.byline.string = byline;
    present(this.banner, ROLLED_UP, seconds);
  }
}

import { _decorator, Label, Node, Prefab, UITransform } from 'cc';
import { LAST_STAGE, type Wall } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { LossReview } from '../odds/LossReview';
import { openPopupAbout } from '../popups/openPopup';
import { requests } from '../shell/requests';
import { viewOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { waitWords } from '../text/waits';
import { countdown, stageWords, words } from '../text/words';
import { lockWords } from './lockWords';
import { WallAdviser } from './WallAdviser';
import { WallPopup } from './WallPopup';

const { ccclass, property } = _decorator;

const CAUSE_WIDTH = { alone: 616, besideRetry: 420 };

function retryWords(): string {
  const { road, now } = GlobalThis.state;
  if (!road.wall) return '';
  return now < road.wall.retryAt
    ? words('wall.retry_in', { time: countdown(road.wall.retryAt - now) })
    : words('wall.retry_next');
}

/** Says why the party has stopped, how long gold would take to get it moving, and the best other way. */
@ccclass('WallNotice')
export class WallNotice extends StateView {
  @property({ type: Node, tooltip: 'Shown while the party is held up' }) private plate: Node = null!;
  @property({ type: Node, tooltip: 'Gives up its place to the notice' }) private forecast: Node = null!;
  @property(Label) private causeLabel: Label = null!;
  @property({ type: Label, tooltip: 'Apart from the cause, which would else be painted again each second' })
  private retryLabel: Label = null!;
  @property(Label) private adviceLabel: Label = null!;
  @property({ type: GameButton, tooltip: 'Lies over the plate, at a wall' }) private waysButton: GameButton = null!;
  @property(WallAdviser) private adviser: WallAdviser = null!;
  @property(LossReview) private review: LossReview = null!;
  @property({ type: Prefab, tooltip: 'The ways through the wall' }) private popup: Prefab = null!;

  protected onLoad(): void {
    this.waysButton.onPress(() => this.openWays());
  }

  protected listen(): void {
    GlobalThis.on('Ticked', this.redraw, this);
    requests.on('GoTo', ({ venue }) => venue === 'wall' && this.openWays(), this);
  }

  protected redraw(): void {
    const lines = this.lines();
    this.plate.active = lines !== undefined;
    this.forecast.active = lines === undefined;
    this.waysButton.node.active = GlobalThis.state.road.wall !== null;
    if (!lines) return;
    [this.causeLabel.string, this.adviceLabel.string] = lines;
    this.retryLabel.string = retryWords();
    viewOf(this.causeLabel.node, UITransform).width = CAUSE_WIDTH[this.retryLabel.string ? 'besideRetry' : 'alone'];
  }

  private openWays(): void {
    const { adviser, review } = this;
    openPopupAbout(this.popup, WallPopup, (popup) => (popup.sources = { adviser, review }));
  }

  private lines(): [string, string] | undefined {
    const { road, fight } = GlobalThis.state;
    if (fight.bout) return undefined;
    const trying = fight.stage === road.stage && fight.endedAt === null;
    if (road.wall) return trying ? undefined : [this.causeWords(road.wall), this.adviceWords()];
    if (road.stage !== road.highestStage) return undefined;
    if (road.stage === LAST_STAGE) return [words('road.end'), words('road.end_hint')];
    const lock = lockWords(road.stage + 1);
    return lock && [lock.need, lock.way];
  }

  private causeWords(wall: Wall): string {
    const stage = stageWords(GlobalThis.state.road.stage);
    const finding = this.review.diagnosis?.finding;
    if (finding?.kind === 'rule') return words('wall.rule', { stage, rule: words(`rule.${finding.rule}.name`) });
    return words('wall.farming', {
      cause: words(finding?.kind === 'luck' ? 'wall.luck' : `wall.${wall.cause}`, { stage }),
    });
  }

  private adviceWords(): string {
    const { counsel } = this.adviser;
    if (!counsel) return '';
    const { training, ways, waitMs } = counsel;
    if (!training) return words('wall.regroup');
    const { levels } = training;
    if (levels === 0) return words('wall.ready');
    if (waitMs(training) === 0) return words('wall.train_now', { levels });
    const time = waitWords(waitMs(training));
    const best = ways.find(({ cost }) => cost < training.cost);
    if (!best) return words('wall.train_later', { levels, time });
    return words('wall.train_or', {
      levels,
      time,
      way: words(`way.${best.kind}.short`),
      less: waitWords(waitMs(best)),
    });
  }
}

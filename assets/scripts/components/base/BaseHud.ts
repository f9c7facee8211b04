import { _decorator, Label, Sprite } from 'cc';
import type { ItemId } from '../../data/items';
import { ownedCount } from '../../rules/party';
import { isNight } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, words } from '../text/words';
import { sign } from './basePictures';
import { BaseScene } from './BaseScene';
import { dayWords, nextStepWords } from './baseWords';
import { raidersLeft } from './raidCast';
import { StockChip } from './StockChip';

const { ccclass, property } = _decorator;

const STAPLES: readonly ItemId[] = ['wood', 'stone', 'millet'];
const CLOCK_SECONDS = 0.25;

/** The staples, the hour, and the next step or the raid. */
@ccclass('BaseHud')
export class BaseHud extends StateView {
  @property(BaseScene) private scene: BaseScene = null!;
  @property([StockChip]) private purses: StockChip[] = [];
  @property(Sprite) private sky: Sprite = null!;
  @property(Label) private dayLabel: Label = null!;
  @property(Label) private goalLabel: Label = null!;

  protected readonly triggers: Triggers = ['ItemsChanged'];

  protected onLoad(): void {
    this.schedule(this.redraw, CLOCK_SECONDS);
  }

  protected redraw(): void {
    const { items, now } = GlobalThis.state;
    const raid = this.scene.raidOnShow;
    STAPLES.forEach((item, index) => this.purses[index].show(item, amount(ownedCount(items, item))));
    this.sky.spriteFrame = sign(isNight(now) ? 'icon_moon' : 'icon_sun');
    this.dayLabel.string = dayWords(now);
    this.goalLabel.string = raid
      ? words('base.raid.banner', {
          band: words(`band.${raid.band}.name`),
          count: raidersLeft(raid, now - raid.startedAt),
        })
      : nextStepWords();
  }
}

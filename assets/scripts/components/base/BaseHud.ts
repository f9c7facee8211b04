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

const CLOCK_SECONDS = 0.25;

/** The staples, the hour, and the next step or the raid. */
@ccclass('BaseHud')
export class BaseHud extends StateView {
  @property(BaseScene) private scene: BaseScene = null!;
  @property(StockChip) private woodPurse: StockChip = null!;
  @property(StockChip) private stonePurse: StockChip = null!;
  @property(StockChip) private milletPurse: StockChip = null!;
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
    const count = (purse: StockChip, item: ItemId): void => purse.show(item, amount(ownedCount(items, item)));
    count(this.woodPurse, 'wood');
    count(this.stonePurse, 'stone');
    count(this.milletPurse, 'millet');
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

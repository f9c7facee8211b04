import { _decorator, Prefab } from 'cc';
import { TOPIC_IDS, type TopicId } from '../../data/help/topics';
import { GameButton } from '../controls/GameButton';
import { dropdown } from '../shell/dropdown';
import { openHandbook } from './HandbookPopup';

const { ccclass, property } = _decorator;

/** A "?" that opens the handbook at one topic. */
@ccclass('HelpButton')
export class HelpButton extends GameButton {
  @property({ type: Prefab, tooltip: 'Opens on a press, at the topic below' }) private handbook: Prefab = null!;
  @property({ type: dropdown(TOPIC_IDS), tooltip: 'The page that the handbook opens at' })
  private topic: TopicId = 'road';

  protected onLoad(): void {
    this.onPress(() => openHandbook(this.handbook, this.topic));
  }
}

import { _decorator } from 'cc';
import { TOPIC_IDS, type TopicId } from '../../data/help/topics';
import { GameButton } from '../controls/GameButton';
import { dropdown } from '../shell/dropdown';

const { ccclass, property } = _decorator;

/** One topic on the handbook's page of contents. */
@ccclass('TopicCard')
export class TopicCard extends GameButton {
  @property({ type: dropdown(TOPIC_IDS), tooltip: 'The page that a tap turns to' }) topic: TopicId = 'road';
}

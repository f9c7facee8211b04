import { _decorator } from 'cc';
import { GameButton } from '../controls/GameButton';

const { ccclass, property } = _decorator;

/** One topic on the handbook's page of contents. */
@ccclass('TopicCard')
export class TopicCard extends GameButton {
  @property({ tooltip: 'An id from data/help/topics' }) topic = '';
}

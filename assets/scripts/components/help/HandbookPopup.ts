import { _decorator, Label, Node, type Prefab } from 'cc';
import type { TopicId } from '../../data/help/topics';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { entriesOf } from './entries';
import { EntryIcon } from './EntryIcon';
import { EntryList } from './EntryList';
import { TopicCard } from './TopicCard';

const { ccclass, property } = _decorator;

/** Every stat and term of the game: a page of contents, and one for each topic. */
@ccclass('HandbookPopup')
export class HandbookPopup extends StateView {
  @property({ type: Node, tooltip: 'Shown until a topic is chosen' }) private contents: Node = null!;
  @property({ type: [TopicCard], tooltip: 'In any order: each names its topic' }) private topicCards: TopicCard[] = [];
  @property(GameButton) private backButton: GameButton = null!;
  @property(Label) private topicLabel: Label = null!;
  @property({ type: EntryList, tooltip: 'Takes the place of the contents' }) private page: EntryList = null!;

  /** None for the contents. */
  topic: TopicId | undefined;

  protected onLoad(): void {
    for (const card of this.topicCards) card.onPress(() => this.turnTo(card.topic));
    this.backButton.onPress(() => this.turnTo(undefined));
  }

  protected redraw(): void {
    const { topic } = this;
    this.contents.active = !topic;
    this.page.node.active = this.backButton.node.active = topic !== undefined;
    this.topicLabel.string = words(topic ? `help.topic.${topic}` : 'help.contents');
    if (topic) this.page.show(entriesOf(topic, this.node.getComponents(EntryIcon)));
  }

  private turnTo(topic: TopicId | undefined): void {
    this.topic = topic;
    this.redraw();
  }
}

export function openHandbook(prefab: Prefab, topic?: TopicId): void {
  openPopupAbout(prefab, HandbookPopup, (handbook) => (handbook.topic = topic));
}

import { _decorator, Component, Label, Sprite } from 'cc';
import { QUESTS, type QuestId } from '../../data/story/quests';
import { isDone, paymentOf, statusOf, trackedQuest } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { TextButton } from '../controls/TextButton';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { goalWords, paymentWords } from './words';

const { ccclass, property } = _decorator;

const KIND_HUES = { main: 'red', side: 'jade', offered: 'amber' } as const;

@ccclass('QuestRow')
export class QuestRow extends Component {
  @property(Sprite) private card: Sprite = null!;
  @property(Tag) private kindTag: Tag = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private goalLabel: Label = null!;
  @property(Label) private rewardLabel: Label = null!;
  @property(TextButton) private trackButton: TextButton = null!;

  show(quest: QuestId): void {
    const { state } = GlobalThis;
    const { isMain, reward } = QUESTS[quest];
    const side = statusOf(state, quest) === 'offered' ? 'offered' : 'side';
    const kind = isMain ? 'main' : side;
    const isOver = isDone(state.story, quest);
    const isTracked = trackedQuest(state) === quest;
    this.card.spriteFrame = pictures.ui(isOver ? 'card_locked' : isTracked ? 'card_chosen' : 'card');
    this.kindTag.show(words(`story.quest.${kind}`), hue(KIND_HUES[kind]));
    this.nameLabel.string = words(`quest.${quest}.name`);
    this.goalLabel.string = goalWords(state, quest);
    setProse(
      this.rewardLabel,
      isOver ? words('story.quest.done') : words('story.reward', { reward: paymentWords(paymentOf(state, reward)) }),
    );
    this.trackButton.node.active = !isOver;
    this.trackButton.show(words(isTracked ? 'story.quest.tracked' : 'story.quest.track'), isTracked ? 'paper' : 'jade');
    this.trackButton.onPress(() => GlobalThis.dispatch({ type: 'TrackQuest', quest }));
  }
}

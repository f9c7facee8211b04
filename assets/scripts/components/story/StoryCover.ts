import { _decorator, Label, Sprite } from 'cc';
import { ACTS } from '../../data/story/acts';
import { QUEST_IDS } from '../../data/story/quests';
import { currentAct, directionOf, isDone, waitingAct } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { scenePicture } from './looks';
import { chapterWords, latestEnding } from './words';

const { ccclass, property } = _decorator;

/** What the title screen and the main screen's panel share: how far the story has got, and the way in. */
@ccclass('StoryCover')
export abstract class StoryCover extends StateView {
  @property(Sprite) private picture: Sprite = null!;
  @property(Label) private chapterLabel: Label = null!;
  @property(Label) private summaryLabel: Label = null!;
  @property(TextButton) protected enterButton: TextButton = null!;

  protected showCover(): void {
    const { state } = GlobalThis;
    const { story } = state;
    const waiting = waitingAct(state);
    const ending = waiting ? undefined : latestEnding(story);
    const done = QUEST_IDS.filter((quest) => isDone(story, quest)).length;
    this.picture.spriteFrame = scenePicture(
      (ending && directionOf(ending).picture) ?? ACTS[waiting ?? currentAct(story)].picture,
    );
    this.chapterLabel.string = waiting ? words(`story.act.${waiting}.title`) : chapterWords(story);
    this.summaryLabel.string = words('story.summary', {
      level: state.duel.party[0].level,
      done,
      all: QUEST_IDS.length,
    });
    this.enterButton.show(words(story.heard.length > 0 && !waiting ? 'story.continue' : 'story.begin'), 'red');
  }
}

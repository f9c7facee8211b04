import { _decorator, Label, Node, Prefab, Sprite } from 'cc';
import { SCRIPT, type TalkId } from '../../data/text/story/script';
import { choiceCost, choicesOf, currentAct, directionOf } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { TextButton } from '../controls/TextButton';
import { openPopup } from '../popups/openPopup';
import { hue } from '../shell/colours';
import { StateView, type Triggers } from '../shell/StateView';
import { proseFor } from '../text/prose';
import { price, words } from '../text/words';
import { portraitOf, scenePicture } from './looks';
import { bookWords, chapterWords, lineWords } from './words';

const { ccclass, property } = _decorator;

const LETTERS_A_SECOND = { zh: 30, en: 70 };

function choiceWords(choice: TalkId): string {
  const cost = choiceCost(GlobalThis.state, choice);
  return cost > 0
    ? words('story.choice.priced', { choice: lineWords(choice, 0), gold: price(cost) })
    : lineWords(choice, 0);
}

/**
 * Types out the line on screen and offers its choices. In a cutscene it shows the picture too.
 * A reply is picked in one place and said in another, so that no tapping along through a talk can give one.
 */
@ccclass('DialogueBox')
export class DialogueBox extends StateView {
  @property({ type: Node, tooltip: 'Covers the map during a talk that has a picture' }) private cutscene: Node = null!;
  @property(Label) private headingLabel: Label = null!;
  @property(Sprite) private picture: Sprite = null!;
  @property({ type: Node, tooltip: 'The portrait and the name. Hidden while the narrator speaks' })
  private speaker: Node = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private lineLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown once a line that asks nothing is typed out' }) private moreMark: Node = null!;
  @property({ type: Node, tooltip: 'Shown once a line that asks something is typed out' }) private choiceList: Node =
    null!;
  @property({ type: [TextButton], tooltip: 'Filled from the top, with those left over hidden' })
  private choiceButtons: TextButton[] = [];
  @property(TextButton) private sayButton: TextButton = null!;
  @property({ type: GameButton, tooltip: 'The whole screen: a tap on it reads on' }) private page: GameButton = null!;
  @property(TextButton) private skipButton: TextButton = null!;
  @property(TextButton) private historyButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opened by the History button' }) private historyPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['StoryChanged'];
  private line = '';
  private letters = 0;
  private asks = false;
  private picked: TalkId | undefined;

  /** Finishes the typing, or if it is finished, goes on. */
  readOn(): void {
    if (this.letters < this.line.length) this.type(this.line.length);
    else if (!this.asks) GlobalThis.dispatch({ type: 'NextLine' });
  }

  protected onLoad(): void {
    this.page.onPress(() => this.readOn());
    this.sayButton.onPress(() => this.say());
    this.skipButton.onPress(() => GlobalThis.dispatch({ type: 'SkipTalk' }));
    this.historyButton.onPress(() => openPopup(this.historyPopup));
  }

  protected update(seconds: number): void {
    if (this.letters < this.line.length)
      this.type(this.letters + seconds * LETTERS_A_SECOND[GlobalThis.settings.language]);
  }

  protected redraw(): void {
    const { story } = GlobalThis.state;
    if (story.talks.length === 0) return;
    const [talk] = story.talks;
    const [who] = SCRIPT[talk][story.line];
    const { picture, namesChapter } = directionOf(talk);
    this.cutscene.active = picture !== undefined;
    this.headingLabel.string = namesChapter ? chapterWords(story) : bookWords(currentAct(story));
    if (picture) this.picture.spriteFrame = scenePicture(picture);
    this.speaker.active = who !== 'narrator';
    this.lineLabel.color = hue(who === 'narrator' ? 'muted' : 'ink');
    if (who !== 'narrator') {
      this.portrait.spriteFrame = portraitOf(who);
      this.nameLabel.string = words(`speaker.${who}`);
    }
    this.showChoices(choicesOf(story));

    const line = proseFor(this.lineLabel, lineWords(talk, story.line));
    const kept = line === this.line ? this.letters : 0;
    this.line = line;
    this.type(GlobalThis.settings.reducedMotion ? line.length : kept);
  }

  private showChoices(choices: TalkId[]): void {
    this.asks = choices.length > 0;
    this.picked = choices.find((choice) => choice === this.picked);
    this.choiceButtons.forEach((button, index) => (button.node.active = index < choices.length));
    choices.forEach((choice, index) => {
      this.choiceButtons[index].show(choiceWords(choice), choice === this.picked ? 'jade' : 'paper');
      this.choiceButtons[index].onPress(() => this.pick(choice));
    });
    this.sayButton.show(words(this.picked ? 'story.reply.say' : 'story.reply.pick'), this.picked ? 'red' : 'disabled');
    this.skipButton.show(words('story.skip'), this.asks ? 'disabled' : 'paper');
    this.historyButton.show(words('story.history'));
  }

  private pick(choice: TalkId): void {
    this.picked = choice;
    this.redraw();
  }

  private say(): void {
    if (this.picked) GlobalThis.dispatch({ type: 'ChooseReply', choice: this.picked });
  }

  private type(letters: number): void {
    const isWhole = letters >= this.line.length;
    this.letters = letters;
    this.lineLabel.string = this.line.slice(0, Math.floor(letters));
    this.choiceList.active = this.sayButton.node.active = isWhole && this.asks;
    this.moreMark.active = isWhole && !this.asks;
  }
}

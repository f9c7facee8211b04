import { _decorator, Node } from 'cc';
import type { GameEvent } from '../../rules';
import { isFighting, isTalking } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { taps } from '../controls/taps';
import { perkGainWords } from '../duel/words';
import { requests } from '../shell/requests';
import { travelTo } from '../shell/scenes';
import { StateView, type Triggers } from '../shell/StateView';
import { listed, words } from '../text/words';
import { toast } from '../toasts/toast';
import { DialogueBox } from './DialogueBox';
import { Explorer } from './Explorer';
import { levelUpWords, paymentWords } from './words';

const { ccclass, property } = _decorator;

/** Shows the part of the scene that the story's mode calls for, and announces quests and rewards. */
@ccclass('StoryScene')
export class StoryScene extends StateView {
  @property(Node) private titleScreen: Node = null!;
  @property(Explorer) private explorer: Explorer = null!;
  @property(DialogueBox) private dialogue: DialogueBox = null!;
  @property(Node) private shop: Node = null!;
  @property(Node) private gameMenu: Node = null!;

  protected readonly triggers: Triggers = ['StoryChanged'];

  protected listen(): void {
    requests.on('Confirm', this.confirm, this);
    requests.on('Back', this.goBack, this);
    GlobalThis.on(
      'QuestTaken',
      ({ quest }) => toast('info', 'story.toast.taken', { quest: words(`quest.${quest}.name`) }),
      this,
    );
    GlobalThis.on(
      'QuestDone',
      ({ quest }) => toast('success', 'story.toast.done', { quest: words(`quest.${quest}.name`) }),
      this,
    );
    GlobalThis.on('StoryRewarded', this.announceReward, this);
  }

  protected redraw(): void {
    const { mode } = GlobalThis.state.story;
    this.titleScreen.active = mode === 'main_menu';
    this.explorer.node.active = mode === 'explore';
    this.dialogue.node.active = isTalking(mode);
    this.shop.active = mode === 'shop';
    this.gameMenu.active = mode === 'game_menu';
    if (isFighting(mode)) travelTo('StoryBattle');
  }

  /** In one toast, or with the quest's and a companion's there would be one too many for the screen. */
  private announceReward({ payment, levelUps }: Extract<GameEvent, { type: 'StoryRewarded' }>): void {
    const perk = perkGainWords(GlobalThis.state.duel.party, levelUps);
    const values = { reward: paymentWords(payment), who: listed(levelUps.map(levelUpWords).concat(perk || [])) };
    toast('reward', levelUps.length > 0 ? 'story.toast.levelled' : 'story.toast.reward', values);
    requests.emit({ type: 'PlaySound', sound: 'coins' });
  }

  private confirm(): void {
    const { dialogue, explorer } = this;
    if (dialogue.node.active && taps.key(dialogue, true)) dialogue.readOn();
    else if (explorer.node.active && taps.key(explorer, false)) explorer.useNearest();
  }

  private goBack(): void {
    if (this.shop.active || this.gameMenu.active) GlobalThis.dispatch({ type: 'ResumeStory' });
    else travelTo('Main');
  }
}

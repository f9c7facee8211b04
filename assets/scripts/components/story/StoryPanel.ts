import { _decorator, Label, Sprite, type SpriteFrame } from 'cc';
import type { GameState } from '../../rules';
import { comingAct, isFighting, paymentsLeft, shutChests, trackedQuest, type Payment } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { travelTo } from '../shell/scenes';
import type { Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { listed, words } from '../text/words';
import { StoryCover } from './StoryCover';
import { comingWords, goalWords } from './words';

const { ccclass, property } = _decorator;

const ROAD_ITEMS = /^(pass_|realm_pill|recruit_token)/;

interface Gift {
  name: string;
  frame: SpriteFrame | null;
}

/** The part of a payment that counts most on the road. */
function giftsOf({ companion, recipe, items }: Payment): Gift[] {
  const gifts = items
    .filter(({ item }) => ROAD_ITEMS.test(item))
    .map(({ item }): Gift => ({ name: words(`item.${item}.name`), frame: pictures.item(item) }));
  if (recipe)
    gifts.push({
      name: words('story.reward.recipe', { item: words(`item.${recipe}.name`) }),
      frame: pictures.item(recipe),
    });
  if (companion) gifts.push({ name: words(`hero.${companion}.name`), frame: pictures.heroPortrait(companion) });
  return gifts;
}

function promiseWords(state: GameState, gifts: readonly Gift[]): string {
  if (gifts.length > 0) return words('story.gives', { gifts: listed(gifts.map(({ name }) => name)) });
  const [quests, chests] = [paymentsLeft(state).length, shutChests(state.story).length];
  if (quests + chests > 0) return words('story.gives_scraps', { quests, chests });
  return words(comingAct(state.story) ? 'story.gives_later' : 'story.gives_nothing');
}

/** The tab is the story's cover already, so it leads past the title screen. */
function enter(): void {
  if (GlobalThis.state.story.mode === 'main_menu') GlobalThis.dispatch({ type: 'EnterStory' });
  travelTo(isFighting(GlobalThis.state.story.mode) ? 'StoryBattle' : 'Story');
}

/** The story's tab on the main screen. */
@ccclass('StoryPanel')
export class StoryPanel extends StoryCover {
  @property(Label) private goalLabel: Label = null!;
  @property(Label) private giftsLabel: Label = null!;
  @property({ type: Label, tooltip: 'Says when the next act opens' }) private comingLabel: Label = null!;
  @property({ type: [Sprite], tooltip: 'Filled in order with what is still to be earned for the road' })
  private giftIcons: Sprite[] = [];

  protected readonly triggers: Triggers = ['BattleWon'];

  protected onLoad(): void {
    this.enterButton.onPress(enter);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const all = paymentsLeft(state).flatMap(giftsOf);
    const gifts = all.filter(({ name }, index) => all.findIndex((gift) => gift.name === name) === index);
    this.showCover();
    const quest = trackedQuest(state);
    this.goalLabel.string = goalWords(state, quest);
    // With no quest, the goal is already the wait for the next act.
    const coming = quest ? comingWords(state) : '';
    this.comingLabel.node.active = coming !== '';
    setProse(this.comingLabel, coming);
    setProse(this.giftsLabel, promiseWords(state, gifts));
    this.giftIcons.forEach((icon, index) => (icon.spriteFrame = index < gifts.length ? gifts[index].frame : null));
  }
}

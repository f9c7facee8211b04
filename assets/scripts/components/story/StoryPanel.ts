import { _decorator, Label, Sprite, type SpriteFrame } from 'cc';
import type { ItemId } from '../../data/items';
import { QUEST_IDS, QUESTS } from '../../data/story/quests';
import type { Reward } from '../../data/story/reward';
import { isFighting } from '../../rules/story/modes';
import { currentAct, isDone, trackedQuest } from '../../rules/story/quests';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { travelTo } from '../shell/scenes';
import { setProse } from '../text/prose';
import { listed, words } from '../text/words';
import { StoryCover } from './StoryCover';
import { goalWords } from './words';

const { ccclass, property } = _decorator;

const ROAD_ITEMS = /^(pass_|realm_pill|recruit_token)/;

interface Gift {
  name: string;
  frame: SpriteFrame | null;
}

/** The part of a reward that counts on the road. */
function giftsOf({ companion, recipe, items = {} }: Reward): Gift[] {
  const gifts = (Object.keys(items) as ItemId[])
    .filter((item) => ROAD_ITEMS.test(item))
    .map((item): Gift => ({ name: words(`item.${item}.name`), frame: pictures.item(item) }));
  if (recipe)
    gifts.push({
      name: words('story.reward.recipe', { item: words(`item.${recipe}.name`) }),
      frame: pictures.item(recipe),
    });
  if (companion) gifts.push({ name: words(`hero.${companion}.name`), frame: pictures.heroPortrait(companion) });
  return gifts;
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
  @property([Sprite]) private giftIcons: Sprite[] = [];

  protected onLoad(): void {
    this.enterButton.onPress(enter);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const act = currentAct(state.story);
    const all = QUEST_IDS.filter((id) => QUESTS[id].act === act && !isDone(state.story, id)).flatMap((id) =>
      giftsOf(QUESTS[id].reward),
    );
    const gifts = all.filter(({ name }, index) => all.findIndex((gift) => gift.name === name) === index);
    this.showCover();
    this.goalLabel.string = goalWords(state, trackedQuest(state));
    setProse(
      this.giftsLabel,
      gifts.length > 0
        ? words('story.gives', { gifts: listed(gifts.map(({ name }) => name)) })
        : words('story.gives_nothing'),
    );
    this.giftIcons.forEach((icon, index) => (icon.spriteFrame = index < gifts.length ? gifts[index].frame : null));
  }
}

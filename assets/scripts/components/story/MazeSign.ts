import { _decorator, Label, Node, Sprite } from 'cc';
import { PLACES } from '../../data/story/maps';
import type { TextKey } from '../../data/text';
import { sealedDoor, type StoryState } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { FAR_PROPS_SHEET } from '../world/sheets';

const { ccclass, property } = _decorator;

const ICON_SIZE = 44;
const WATER_ICONS = { dry: 'raft_sunk', flooded: 'raft', frozen: 'spout_frozen' } as const;

function signOf(story: StoryState): { key: TextKey; icon: string } | undefined {
  const { water, wind } = story.maze;
  switch (PLACES[story.place].maze) {
    case 'water':
      return { key: `story.water.${water}`, icon: WATER_ICONS[water] };
    case 'wind':
      return { key: `story.wind.${wind}`, icon: `gust_${wind}` };
    case 'mirror':
      return sealedDoor(story) && { key: 'story.double', icon: 'seal' };
    case undefined:
      return undefined;
  }
}

/** Says how the floor stands, and what that means for walking on it. */
@ccclass('MazeSign')
export class MazeSign extends StateView {
  @property({ type: Node, tooltip: 'Hidden on a map that is no maze' }) private plate: Node = null!;
  @property({ type: Sprite, tooltip: "A picture of the floor's water, wind or seal" }) private icon: Sprite = null!;
  @property({ type: Label, tooltip: 'The rule that holds now' }) private ruleLabel: Label = null!;

  protected readonly triggers: Triggers = ['StoryChanged'];

  protected redraw(): void {
    const sign = signOf(GlobalThis.state.story);
    this.plate.active = sign !== undefined;
    if (!sign) return;
    const frame = pictures.later(FAR_PROPS_SHEET, sign.icon);
    const scale = frame ? ICON_SIZE / Math.max(frame.rect.width, frame.rect.height) : 1;
    this.icon.trim = true;
    this.icon.sizeMode = Sprite.SizeMode.TRIMMED;
    this.icon.spriteFrame = frame;
    this.icon.node.setScale(scale, scale);
    this.ruleLabel.string = words(sign.key);
  }
}

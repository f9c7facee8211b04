import { _decorator, Label, Node, Prefab, Sprite, SpriteFrame } from 'cc';
import { FEATURE_IDS, type FeatureId } from '../../data/features';
import { VENUES, type Venue } from '../../data/guide/lessons';
import { TAB_IDS, type TabId } from '../../data/guide/tabs';
import { TOPIC_IDS, type TopicId } from '../../data/help/topics';
import { GameButton } from '../controls/GameButton';
import { hue } from './colours';
import { dropdown } from './dropdown';
import { pictures } from './pictures';

const { ccclass, property } = _decorator;

@ccclass('Tab')
export class Tab extends GameButton {
  @property({ type: dropdown(TAB_IDS), tooltip: 'What its digit key and other screens open it by' })
  id: TabId = 'train';
  @property({ type: dropdown(TOPIC_IDS), tooltip: 'The page that the "?" over its panel opens' })
  topic: TopicId = 'road';
  @property({ type: [dropdown(VENUES)], tooltip: 'The guide leads here for these, and their work lights the dot' })
  venues: Venue[] = [];
  @property({ type: dropdown(['none', ...FEATURE_IDS]), tooltip: 'The tab is locked until this opens' }) opensWith:
    FeatureId | 'none' = 'none';
  @property({ type: Prefab, tooltip: 'The panel that this tab opens' }) panel: Prefab = null!;
  @property({ type: Node, tooltip: 'Shown when something can be done here' }) dot: Node = null!;
  @property({ type: SpriteFrame, tooltip: 'Takes the place of the lock once the tab has opened' })
  private ownIcon: SpriteFrame = null!;
  @property({ type: Node, tooltip: 'Shown while it is the open tab' }) private plate: Node = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private caption: Label = null!;

  show(open: boolean, locked: boolean): void {
    this.plate.active = open;
    this.icon.spriteFrame = locked ? pictures.ui('icon_lock') : this.ownIcon;
    this.icon.color = hue(open ? 'darkRed' : 'brass');
    this.caption.color = hue(open ? 'ink' : 'gold');
  }
}

import { _decorator, Component, Label, Node, ProgressBar, Sprite } from 'cc';
import type { Shown } from './crowd';
import { BAR_HEIGHT, type TagPlaces } from './tagPlaces';

const { ccclass, property } = _decorator;

const ICON_SIZE = 40;
const FLOAT_MS = 260;
const FLOAT = 3;

/** What goes with an actor: a bar with a bubble over it, and a name. */
@ccclass('ActorTag')
export class ActorTag extends Component {
  @property(ProgressBar) private bar: ProgressBar = null!;
  @property(Node) private bubble: Node = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;

  show({ actor, figure: { foot } }: Shown, { head, name: under }: TagPlaces, clockMs: number): void {
    const { bar, bubble, name = '' } = actor;
    this.node.setPosition(foot.x, foot.y);
    this.nameLabel.node.active = name !== '';
    this.nameLabel.string = name;
    this.nameLabel.node.setPosition(under.x, under.y);
    this.bar.node.active = bar !== undefined;
    if (bar !== undefined) {
      this.bar.progress = bar;
      this.bar.node.setPosition(head.x, head.y + BAR_HEIGHT / 2);
    }
    this.bubble.active = Boolean(bubble);
    if (!bubble) return;
    const iconScale = ICON_SIZE / Math.max(bubble.originalSize.width, bubble.originalSize.height);
    this.icon.spriteFrame = bubble;
    this.icon.node.setScale(iconScale, iconScale);
    this.bubble.setPosition(
      head.x,
      head.y + (bar === undefined ? 0 : BAR_HEIGHT) + FLOAT * Math.sin(clockMs / FLOAT_MS),
    );
  }
}

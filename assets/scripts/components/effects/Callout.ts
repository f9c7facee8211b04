import {
  _decorator,
  CCInteger,
  Component,
  Label,
  Node,
  Sprite,
  tween,
  Tween,
  UITransform,
  Vec3,
  type SpriteFrame,
} from 'cc';
import type { Hue } from '../../data/palette';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { Roster } from '../shell/Roster';
import { hasWholeFace } from '../text/face';
import { widthEm } from '../text/widths';

const { ccclass, property } = _decorator;

/** From the least news up. */
const KINDS = ['relic', 'skill', 'rule', 'pairing', 'answer'] as const;
export type CallKind = (typeof KINDS)[number];

const LOOKS: Record<CallKind, { plate: Hue; scale: number }> = {
  relic: { plate: 'muted', scale: 0.82 },
  skill: { plate: 'ink', scale: 1 },
  rule: { plate: 'darkRed', scale: 1 },
  pairing: { plate: 'amber', scale: 1 },
  answer: { plate: 'jade', scale: 1 },
};

/** A name gives way to greater news first, and then to any that waits. One that has waited too long is dropped. */
const SECONDS = { outranked: 0.45, least: 0.7, most: 1.3, stale: 1.5 };
const MOST_WAITING = 2;
/** On the screen, however small its field is drawn, so that it can be read. */
const LEAST_SCALE = 0.82;
const ICON_ROOM = 46;
const MARGIN = 14;

interface Call {
  readonly text: string;
  readonly kind: CallKind;
  readonly icon: SpriteFrame | null;
  readonly at: number;
}

const rank = ({ kind }: Call): number => KINDS.indexOf(kind);

/** One place where names are called out, one at a time. */
@ccclass('Callout')
export class Callout extends Component {
  @property({ type: Sprite, tooltip: 'It grows from its anchor, to fit the name' }) private plate: Sprite = null!;
  @property({ type: UITransform, tooltip: "The plate's" }) private box: UITransform = null!;
  @property({ type: Sprite, tooltip: 'Of the skill or the relic' }) private icon: Sprite = null!;
  @property({ type: Label, tooltip: 'Inactive. Each name is shown by a copy of it' }) private sample: Label = null!;
  @property({ type: CCInteger, tooltip: 'How many names stay painted for the next time' }) private keeps = 1;
  @property({ type: Node, tooltip: 'Transparent. Those names wait here between uses' }) private wings: Node = null!;

  declare private names: Roster<Label>;
  private waiting: Call[] = [];
  private unpainted: string[] = [];
  private now = 0;
  private shownAt = -Infinity;
  private shownRank = 0;

  call(text: string, kind: CallKind, icon: SpriteFrame | null = null): void {
    const waiting = [...this.waiting, { text, kind, icon, at: this.now }];
    this.waiting = waiting.sort((a, b) => rank(b) - rank(a) || a.at - b.at).slice(0, MOST_WAITING);
  }

  /** These are painted beforehand, one to a frame, and not amid the effects of their first cast. */
  expect(texts: readonly string[]): void {
    this.unpainted = texts.slice();
  }

  /** Whether a name is up, and lies on that box. */
  covers(other: UITransform): boolean {
    return this.plate.node.active && this.box.getBoundingBoxToWorld().intersects(other.getBoundingBoxToWorld());
  }

  protected onLoad(): void {
    this.names = new Roster(this.sample.node, Label, this.keeps, { stage: this.plate.node, wings: this.wings });
  }

  protected update(seconds: number): void {
    const expected = hasWholeFace() ? this.unpainted.pop() : undefined;
    if (expected) this.names.put(this.labelSaying(expected));
    this.now += seconds;
    const upFor = this.now - this.shownAt;
    const isOutranked = this.waiting.length > 0 && rank(this.waiting[0]) > this.shownRank;
    const next = upFor >= (isOutranked ? SECONDS.outranked : SECONDS.least) ? this.waiting.shift() : undefined;
    if (next && this.now - next.at < SECONDS.stale) this.show(next);
    else if (upFor > SECONDS.most) this.hide();
  }

  private labelSaying(text: string): Label {
    const label = this.names.take(({ string }) => string === text);
    label.string = text;
    return label;
  }

  private hide(): void {
    this.names.putAll();
    this.plate.node.active = false;
  }

  /** At every frame, since the field may be resized under a name. */
  protected lateUpdate(): void {
    if (!this.plate.node.active) return;
    const drawn = (LOOKS[KINDS[this.shownRank]].scale * this.node.worldScale.y) / this.node.scale.y;
    const scale = Math.max(1, LEAST_SCALE / drawn);
    if (Math.abs(scale - this.node.scale.y) > 0.001) this.node.setScale(scale, scale, 1);
  }

  private show({ text, kind, icon }: Call): void {
    const { plate, scale } = LOOKS[kind];
    const { node } = this.plate;
    const textWidth = widthEm(text) * this.sample.fontSize;
    const width = textWidth + 2 * MARGIN + (icon ? ICON_ROOM : 0);
    const left = -this.box.anchorX * width;
    this.shownAt = this.now;
    this.shownRank = KINDS.indexOf(kind);
    // First, or resizing the plate would have the last name painted again.
    this.names.putAll();
    this.box.width = width;
    this.plate.color = hue(plate);
    this.icon.spriteFrame = icon;
    this.icon.node.setPosition(left + ICON_ROOM / 2 + MARGIN / 2, 0);
    node.active = true;
    this.labelSaying(text).node.setPosition(left + width - MARGIN - textWidth / 2, 0);
    Tween.stopAllByTarget(node);
    node.setScale(scale, GlobalThis.settings.reducedMotion ? scale : scale / 3, 1);
    tween(node)
      .to(0.12, { scale: new Vec3(scale, scale, 1) }, { easing: 'backOut' })
      .start();
  }
}

import { _decorator, Color, Component, Prefab, Sprite, type SpriteFrame } from 'cc';
import { spawn } from '../shell/spawn';
import type { Point } from './space';

const { ccclass, property } = _decorator;

/** A picture, placed by its centre. */
export interface Stamp extends Point {
  readonly frame: SpriteFrame;
  readonly name?: string;
  readonly scale?: number;
  readonly isFlipped?: boolean;
  readonly angle?: number;
  readonly tint?: Readonly<Color>;
  readonly opacity?: number;
  /** The centre is that of the paint, not of the clear frame round it. */
  readonly isTrimmed?: boolean;
}

const colour = new Color();

/** Shows a list of pictures, back to front. Its sprites are reused in order, so sorting never moves a node. */
@ccclass('SpriteLayer')
export class SpriteLayer extends Component {
  @property({ type: Prefab, tooltip: 'One sprite, reused from frame to frame' }) private spritePrefab: Prefab = null!;

  private readonly sprites: Sprite[] = [];

  draw(stamps: readonly Stamp[]): void {
    while (this.sprites.length < stamps.length) this.sprites.push(spawn(this.spritePrefab, Sprite, this.node));
    this.sprites.forEach((sprite, at) => {
      sprite.node.active = at < stamps.length;
      if (at < stamps.length) press(sprite, stamps[at]);
    });
  }
}

function press(sprite: Sprite, stamp: Stamp): void {
  const { node } = sprite;
  const { x, y, scale = 1, angle = 0, tint = Color.WHITE, opacity = 255, isTrimmed = false } = stamp;
  const scaleX = stamp.isFlipped ? -scale : scale;
  node.name = stamp.name ?? stamp.frame.name;
  sprite.spriteFrame = stamp.frame;
  sprite.trim = isTrimmed;
  sprite.sizeMode = isTrimmed ? Sprite.SizeMode.TRIMMED : Sprite.SizeMode.RAW;
  sprite.color = colour.set(tint.r, tint.g, tint.b, opacity);
  // Unlike a sprite's setters, a node's do their work even when nothing has changed.
  if (node.position.x !== x || node.position.y !== y) node.setPosition(x, y);
  if (node.scale.x !== scaleX || node.scale.y !== scale) node.setScale(scaleX, scale);
  if (node.angle !== angle) node.angle = angle;
}

import { _decorator, Component, Sprite, UITransform, type Color, type SpriteAtlas, type SpriteFrame } from 'cc';
import { FACES, FEET, FIGURE_SIZE, frameNameOf, layerNamed, type Layer } from '../../data/puppets';
import { viewOf } from '../shell/spawn';
import { pivotOf, turnOf } from './joints';

const { ccclass, property } = _decorator;

/** A figure's drawing: in layers that a clip can turn, or whole while it has no such layers. It faces right. */
@ccclass('Puppet')
export class Puppet extends Component {
  @property({ type: Sprite, tooltip: 'The figure in one piece' }) private picture: Sprite = null!;
  @property({ type: [Sprite], tooltip: 'All alike, and filled from the back' }) private sprites: Sprite[] = [];
  @property({ tooltip: 'Degrees anticlockwise. Clips set it' }) head = 0;
  @property({ tooltip: 'Degrees anticlockwise, for the arm towards the foe. Clips set it' }) arm = 0;
  @property({ tooltip: 'Degrees anticlockwise, for what that arm holds. Clips set it' }) prop = 0;
  @property({ tooltip: 'Degrees anticlockwise, for the other arm. Clips set it' }) off = 0;
  @property({ tooltip: '0 calm, 1 fierce, 2 hurt, 3 down. Clips set it' }) face = 0;

  private atlas: SpriteAtlas | null = null;
  /** By their order, which is that of their sprites. */
  private layers: Layer[] = [];
  private armLayer: Layer | undefined;
  private shownFace = 0;
  private layersHeight = 0;

  /** Of the drawing at rest, not of the blank square round it. */
  get height(): number {
    return this.picture.spriteFrame?.rect.height ?? this.layersHeight;
  }

  /** An atlas may be released while nothing shows it. */
  protected onDisable(): void {
    this.dress(null);
  }

  protected lateUpdate(): void {
    for (const layer of this.layers) {
      if (layer.joint !== 'trunk') this.turn(layer);
      if (layer.face && this.face !== this.shownFace) this.showFace(layer);
    }
  }

  show(whole: SpriteFrame | null, atlas: SpriteAtlas | null): void {
    this.picture.spriteFrame = whole;
    if (atlas !== this.atlas) this.dress(atlas);
  }

  tint(colour: Readonly<Color>): void {
    for (const sprite of [this.picture, ...this.sprites]) sprite.color = colour;
  }

  private dress(atlas: SpriteAtlas | null): void {
    this.atlas = atlas;
    this.layers = [];
    this.layersHeight = 0;
    this.picture.enabled = atlas === null;
    for (const sprite of this.sprites) sprite.spriteFrame = null;
    for (const frame of atlas?.getSpriteFrames() ?? []) if (frame) this.addLayer(frame);
    this.armLayer = this.layers.find(({ joint }) => joint === 'arm');
    this.sprites.forEach(({ node }, order) => (node.active = order < this.layers.length));
    for (const layer of this.layers) {
      this.turn(layer);
      if (layer.face) this.showFace(layer);
    }
  }

  private addLayer(frame: SpriteFrame): void {
    const layer = layerNamed(frame.name);
    const sprite = this.sprites[layer.order];
    this.layers[layer.order] = layer;
    this.layersHeight = Math.max(this.layersHeight, (FIGURE_SIZE + frame.rect.height) / 2 + frame.offset.y - FEET);
    viewOf(sprite.node, UITransform).setAnchorPoint(layer.x / FIGURE_SIZE, layer.y / FIGURE_SIZE);
    sprite.spriteFrame = frame;
  }

  private turn(layer: Layer): void {
    const { node } = this.sprites[layer.order];
    const { x, y } = pivotOf(layer, this.armLayer, this);
    node.setPosition(x - FIGURE_SIZE / 2, y - FEET);
    node.angle = turnOf(layer, this);
  }

  private showFace(layer: Layer): void {
    this.shownFace = this.face;
    const name = frameNameOf({ ...layer, face: FACES[this.face] });
    this.sprites[layer.order].spriteFrame = this.face > 0 && this.atlas ? this.atlas.getSpriteFrame(name) : null;
  }
}

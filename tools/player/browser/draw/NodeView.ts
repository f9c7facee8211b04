import { Container } from 'pixi.js';
import { type Component, Label, Mask, Node, Sprite, UIOpacity } from '../../cc';
import type { GlyphAtlas } from '../text/GlyphAtlas';
import { LabelView } from '../text/LabelView';
import { MaskView } from './MaskView';
import { SpriteView } from './SpriteView';
import type { Textures } from './Textures';

/** The views of the nodes that have been shown. Each lasts until its node is destroyed, through any time in a pool. */
export class NodeViews {
  private readonly views = new WeakMap<Node, NodeView>();

  constructor(
    readonly textures: Textures,
    readonly glyphs: GlyphAtlas,
  ) {}

  of(node: Node): NodeView {
    let view = this.views.get(node);
    if (!view) this.views.set(node, (view = new NodeView(node, this)));
    return view;
  }
}

/** A node's twin in Pixi's tree, whose y axis points down: first what the node draws, then its active children. */
class NodeView {
  readonly container = new Container();
  private components?: readonly Component[];
  private drawing?: SpriteView | LabelView | MaskView;
  private opacity: UIOpacity | null = null;
  private placedMoves = -1;
  private seatedChanges = -1;
  private children: NodeView[] = [];

  constructor(
    private readonly node: Node,
    private readonly views: NodeViews,
  ) {
    node.on(Node.EventType.NODE_DESTROYED, this.destroy, this);
  }

  sync(): void {
    const { node, container } = this;
    if (!node._needsDrawing) return;
    node._needsDrawing = false;
    if (this.components !== node._components) this.readComponents();
    container.alpha = this.alpha();
    container.visible = container.alpha > 0;
    if (!container.visible) return;
    if (this.placedMoves !== node._moves) {
      this.placedMoves = node._moves;
      container.position.set(node.position.x, -node.position.y);
      container.scale.set(node.scale.x, node.scale.y);
      container.angle = -node.angle;
    }
    this.drawing?.sync();
    if (this.seatedChanges !== node._childChanges) this.seatChildren();
    for (const child of this.children) child.sync();
  }

  private seatChildren(): void {
    const { node, container } = this;
    const children = node.children.filter(({ active }) => active).map((child) => this.views.of(child));
    // Those that have left go first, so that the rest need not be moved up one by one.
    for (const child of this.children) {
      if (child.node.parent !== node || !child.node.active) container.removeChild(child.container);
    }
    children.forEach((child, index) => {
      const place = this.drawing ? index + 1 : index;
      if (container.children[place] === child.container) return;
      // Any coming or going has Pixi rebatch a whole group, so a layer of pooled nodes is made one of its own.
      if (child.node._pooled) container.isRenderGroup = true;
      container.addChildAt(child.container, place);
    });
    this.children = children;
    this.seatedChanges = node._childChanges;
  }

  /** The alpha of a sprite's or a label's colour fades the node's children too. */
  private alpha(): number {
    const drawn = this.drawing?.component;
    const colorAlpha = drawn && 'color' in drawn ? drawn.color.a / 255 : 1;
    return this.opacity?.enabled ? (colorAlpha * this.opacity.opacity) / 255 : colorAlpha;
  }

  private readComponents(): void {
    const { node } = this;
    this.components = node._components;
    this.opacity = node.getComponent(UIOpacity);
    const drawn = this.components.filter(
      (each) => each instanceof Sprite || each instanceof Label || each instanceof Mask,
    );
    if (drawn.length > 1) throw new Error(`${node.name} may have only one of Sprite, Label and Mask.`);
    const [component] = drawn;
    if (component === this.drawing?.component) return;
    this.drawing?.destroy();
    if (component instanceof Sprite) this.drawing = new SpriteView(component, this.views.textures);
    else if (component instanceof Label) this.drawing = new LabelView(component, this.views.glyphs);
    else this.drawing = component && new MaskView(component, this.container);
    if (this.drawing) this.container.addChildAt(this.drawing.display, 0);
  }

  private destroy(): void {
    this.drawing?.destroy();
    this.container.destroy();
  }
}

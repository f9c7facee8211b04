import { Container, WebGLRenderer } from 'pixi.js';
import { Camera, Label, type Scene, view } from '../../cc';
import type { BrowserHost } from '../BrowserHost';
import { GlyphAtlas } from '../text/GlyphAtlas';
import { NodeViews } from './NodeView';

/** A software renderer pays for every texture of a batch at every pixel, so fewer is faster, at more draw calls. */
const TEXTURES_PER_DRAW = 8;

/** Draws the scene on the page's canvas. */
export class Stage {
  static async create(canvas: HTMLCanvasElement, host: BrowserHost): Promise<Stage> {
    const renderer = new WebGLRenderer();
    // The engine does its own hit-testing, so Pixi's events and its other extras stay out of the bundle.
    await renderer.init({ canvas, antialias: false, skipExtensionImports: true });
    renderer.limits.maxBatchableTextures = TEXTURES_PER_DRAW;
    return new Stage(renderer, host);
  }

  private readonly root = new Container();
  private readonly world = this.root.addChild(new Container());
  private readonly views: NodeViews;
  private readonly clearColor = [0, 0, 0, 1];
  private camera: Camera | null = null;

  private constructor(
    private readonly renderer: WebGLRenderer,
    private readonly host: BrowserHost,
  ) {
    this.views = new NodeViews(host.textures, new GlyphAtlas(renderer, host.fonts));
  }

  draw(scene: Scene): void {
    const { width, height } = this.host.display();
    if (this.renderer.width !== width || this.renderer.height !== height) this.renderer.resize(width, height);
    this.world.scale.set(view.getScaleX());
    this.world.y = height;
    const sceneView = this.views.of(scene);
    if (!sceneView.container.parent) {
      this.world.addChild(sceneView.container);
      this.camera = scene.getComponentInChildren(Camera);
    }
    const { glyphs } = this.views;
    sceneView.sync();
    // The glyphs move when the atlas is begun again, so every label must be set anew.
    while (glyphs.isSpent) {
      glyphs.startAfresh();
      for (const { node } of scene.getComponentsInChildren(Label)) node._redraw();
      sceneView.sync();
    }
    glyphs.upload();

    if (!this.camera) throw new Error('The scene has no Camera.');
    const { r, g, b } = this.camera.clearColor;
    this.clearColor[0] = r / 255;
    this.clearColor[1] = g / 255;
    this.clearColor[2] = b / 255;
    this.renderer.render({ container: this.root, clearColor: this.clearColor });
  }
}

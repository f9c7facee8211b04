// Scenes name built-in classes, which must be registered even if no script imports them.
import './index';
import { Animation } from './animation/Animation';
import type { Prefab } from './assets/Asset';
import { AssetLibrary } from './assets/AssetLibrary';
import { type Catalog, type Scripts, START_SCENE } from './assets/catalog';
import { deserialize } from './assets/deserialize';
import { EventTarget } from './core/EventTarget';
import type { Host } from './core/host';
import { Game } from './core/platform';
import { type Runtime, setRuntime } from './core/runtime';
import { DESIGN_CHANGED, WINDOW_RESIZE } from './core/view';
import { director } from './scene/director';
import { startNewComponents } from './scene/lifecycle';
import { Timers } from './scene/Timers';
import { Label } from './text/Label';
import { Pointers } from './ui/Pointers';
import { BoxComponent } from './ui/UITransform';
import { alignWidgets, Widget } from './ui/Widget';

/** A longer gap between frames counts as one ordinary frame. */
const MAX_FRAME_MS = 1000;

/** One run of the game, as a host drives it. A new one replaces the last. */
export class Engine {
  readonly input = new Pointers();
  readonly state: Runtime;
  private hidden = false;

  constructor(host: Host, catalog: Catalog, scripts: Scripts) {
    this.state = {
      host,
      library: new AssetLibrary(catalog, scripts, host),
      events: new EventTarget(),
      unstarted: new Set(),
      updating: new Set(),
      timers: new Timers(),
      animations: new Set(),
      tweens: new Set(),
      layouts: new Set(),
      staleLabels: new Set(),
      doomed: [],
      widgetsAreStale: true,
      scene: null,
      loadingScene: null,
      design: catalog.design,
      frameRate: 60,
    };
    setRuntime(this.state);
    this.state.events.on(DESIGN_CHANGED, this.refit, this);
    director.loadScene(START_SCENE, (failure) => {
      if (failure) throw failure;
    });
  }

  frame(deltaMs: number): void {
    const { library, updating, timers, tweens, layouts, doomed, staleLabels, frameRate } = this.state;
    library.deliver();
    if (this.hidden) return;
    const deltaSeconds = deltaMs > MAX_FRAME_MS ? 1 / frameRate : deltaMs / 1000;
    startNewComponents();
    for (const component of updating) component.update?.(deltaSeconds);
    timers.advance(deltaSeconds);
    Animation._advanceAll(deltaSeconds);
    for (const tween of tweens) tween.advance(deltaSeconds);
    for (const component of updating) component.lateUpdate?.(deltaSeconds);
    startNewComponents();
    this.alignWidgets();
    for (const layout of layouts) layout.updateLayout();
    for (const object of doomed.splice(0)) object._destroyNow();
    for (const label of staleLabels) {
      staleLabels.delete(label);
      label.updateRenderData();
    }
  }

  /** No frames run while the game is hidden. */
  setHidden(hidden: boolean): void {
    if (this.hidden === hidden) return;
    this.hidden = hidden;
    this.state.events.emit(hidden ? Game.EVENT_HIDE : Game.EVENT_SHOW);
  }

  /** Call once the host's `display` has changed. */
  resized(): void {
    const { width, height } = this.state.host.display();
    this.refit();
    this.state.events.emit(WINDOW_RESIZE, width, height);
  }

  /** Refuses now what the player lacks, even in a prefab that would be opened only hours into the game. */
  checkAssets(): void {
    const { catalog } = this.state.library;
    for (const [uuid, record] of Object.entries(catalog.assets)) {
      if (record?.kind === 'graph') deserialize(this.state.library.get(uuid) as Prefab);
    }
  }

  private alignWidgets(): void {
    if (!this.state.widgetsAreStale || !this.state.scene) return;
    this.state.widgetsAreStale = false;
    alignWidgets(this.state.scene);
  }

  private refit(): void {
    for (const component of this.state.scene?.getComponentsInChildren(BoxComponent) ?? []) {
      if (component instanceof Widget || component instanceof Label) component._changed();
    }
  }
}

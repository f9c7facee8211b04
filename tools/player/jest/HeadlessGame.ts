import { type Node, Vec2, Vec3 } from '../cc';
import { type KeyName, sendKey } from '../cc/core/keyboard';
import type { Engine } from '../cc/Engine';
import { boxOf } from '../cc/ui/UITransform';
import type { HeadlessHost } from './HeadlessHost';

/** A node's centre, or a point in world units. */
export type Place = Node | { readonly x: number; readonly y: number };

const FRAME_MS = 1000 / 60;
const FINGER = 0;
/** Enough turns for a chain of `await`s to reach its next load. */
const PROMISE_TURNS = 50;

/** A running game, for a test to play. Whatever a component throws comes out of the method that ran it. */
export class HeadlessGame {
  private finger = new Vec2();

  constructor(
    private running: Engine | null,
    private readonly host: HeadlessHost,
    private readonly load: (path: string) => unknown,
  ) {}

  /** The name of each clip that was started, oldest first. */
  get sounds(): string[] {
    return this.host.sounds;
  }

  get clipboard(): string {
    return this.host.clipboard;
  }

  get hasQuit(): boolean {
    return this.host.hasQuit;
  }

  /** This launch's copy of a script, by its path under assets/scripts: `script('state/GlobalThis')`. */
  script<T>(path: string): T {
    return this.load(path) as T;
  }

  /** Runs one frame. It does not move `Date.now`. */
  frame(deltaMs = FRAME_MS): void {
    this.host.uptimeMs += deltaMs;
    this.engine.frame(deltaMs);
  }

  /** Moves `game.totalTime` alone, and runs no frame. */
  idle(ms: number): void {
    this.host.uptimeMs += ms;
  }

  /** Runs frames that take no time until every load, and every promise waiting on one, is done. */
  async settle(): Promise<void> {
    do {
      this.frame(0);
      for (let turn = 0; turn < PROMISE_TURNS; turn++) await undefined;
    } while (this.engine.state.library.isBusy);
    this.frame(0);
  }

  /** Returns the node that took the touch, which is another if something covers the place. */
  tap(place: Place): Node | undefined {
    const touched = this.touchStart(place);
    this.touchEnd();
    return touched;
  }

  touchStart(place: Place): Node | undefined {
    this.finger = pointOf(place);
    return this.engine.input.touchStart(FINGER, this.finger);
  }

  touchMove(place: Place): void {
    this.finger = pointOf(place);
    this.engine.input.touchMove(FINGER, this.finger);
  }

  touchEnd(place: Place = this.finger): void {
    this.engine.input.touchEnd(FINGER, pointOf(place));
  }

  keyDown(key: KeyName): void {
    sendKey('keydown', key);
  }

  keyUp(key: KeyName): void {
    sendKey('keyup', key);
  }

  /** What a native build does when a script throws and nothing catches it. */
  reportUncaught({ name, message, stack }: Error): void {
    Reflect.get(globalThis, '__errorHandler')('index.js:120', 120, `${name}: ${message}\n`, stack);
  }

  /** Into the EditBox that was last tapped. */
  paste(text: string): void {
    if (!this.host.textField) throw new Error('No EditBox is being edited.');
    this.host.textField.changed(text);
  }

  hide(): void {
    this.engine.setHidden(true);
  }

  show(): void {
    this.engine.setHidden(false);
  }

  resize(width: number, height: number, notch = 0): void {
    this.host.notch = notch;
    this.host.size = { width, height };
    this.engine.resized();
  }

  /** Stops dead, like a killed process: no component is told. Call `hide` first to stand for closing a tab. */
  close(): void {
    this.running = null;
  }

  private get engine(): Engine {
    if (!this.running) throw new Error('This game has been closed.');
    return this.running;
  }
}

function pointOf(place: Place): Vec2 {
  if ('x' in place) return new Vec2(place.x, place.y);
  if (!place.activeInHierarchy) throw new Error(`${place.name} is not showing, so it cannot be touched.`);
  const box = boxOf(place);
  const { x, y } = box.convertToWorldSpaceAR(new Vec3(box._left + box.width / 2, box._bottom + box.height / 2));
  return new Vec2(x, y);
}

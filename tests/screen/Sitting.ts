import type { Node } from 'cc';
import type { GlobalThis } from '../../assets/scripts/state/GlobalThis';
import { director } from '../../tools/player/cc';
import type { KeyName } from '../../tools/player/cc/core/keyboard';
import { launch, type HeadlessGame, type LaunchOptions } from '../../tools/player/headless';
import type { Place } from '../../tools/player/jest/HeadlessGame';
import { START } from './saves';
import { boxOf, holds, middleOf, scrollerOf } from './tour/boxes';

const FRAME_MS = 50;
const [GLANCE_MS, MOST_GLANCES] = [100, 10];

export const clock = { now: START };

beforeEach(() => {
  clock.now = START;
  // Not a spy, which would keep a record of every call.
  Date.now = () => clock.now;
});

export function below(node: Node, found: Node[] = []): Node[] {
  for (const child of node.children) {
    found.push(child);
    below(child, found);
  }
  return found;
}

/** What waits in a `Roster`'s wings is active, and cannot be seen. */
function showingBelow(node: Node, name?: string, found: Node[] = []): Node[] {
  for (const child of node.children) {
    if (!child.activeInHierarchy || child.name === 'Wings') continue;
    if (name === undefined || child.name === name) found.push(child);
    showingBelow(child, name, found);
  }
  return found;
}

/** The real scenes, headless, played by touch. A path may skip levels: 'HUD/Gold'. */
export class Sitting {
  constructor(readonly host: HeadlessGame) {}

  static async open(options: LaunchOptions = {}) {
    return new Sitting(await launch({ language: 'en', width: 390, height: 844, ...options }));
  }

  get store() {
    return this.host.script<{ GlobalThis: typeof GlobalThis }>('state/GlobalThis').GlobalThis;
  }

  get state() {
    return this.store.state;
  }

  get sceneName() {
    return director.getScene().name;
  }

  get nodeCount() {
    return below(director.getScene()).length;
  }

  /** The showing nodes on a path. */
  all(path: string): Node[] {
    let nodes = [director.getScene()];
    for (const name of path.split('/')) nodes = nodes.flatMap((node) => showingBelow(node, name));
    return nodes;
  }

  shows(path: string) {
    return this.all(path).length > 0;
  }

  texts(path: string): string[] {
    return this.all(path).map((node) => (node.getComponent('cc.Label') ?? node.getComponent('cc.RichText')).string);
  }

  text(path: string) {
    return this.texts(path)[0];
  }

  /** As they read: with no markup, and each on one line. */
  get toasts() {
    return this.texts('MessageToast/Text').map((markup) => markup.replace(/<.*?>/g, '').replace(/\s+/g, ' '));
  }

  /** Every label that is showing. */
  get allText(): string[] {
    return showingBelow(director.getScene()).flatMap((node) => node.getComponent('cc.Label')?.string ?? []);
  }

  frameName(path: string, index = 0): string {
    return this.all(path)[index].getComponent('cc.Sprite').spriteFrame.name;
  }

  frameNames(path: string): string[] {
    const sprites = this.all(path).map((node) => node.getComponent('cc.Sprite'));
    return sprites.filter(({ color }) => color.a > 0).flatMap(({ spriteFrame }) => spriteFrame?.name ?? []);
  }

  progress(path: string): number {
    return this.all(path)[0].getComponent('cc.ProgressBar').progress;
  }

  /** Looks at the screen for long enough that the next tap is a deliberate one. Nothing else moves meanwhile. */
  takeAim() {
    const tapClock = director.getScene().getComponentInChildren('TapClock');
    for (let glance = 0; glance < MOST_GLANCES && !tapClock.isSettled; glance++) {
      this.host.idle(GLANCE_MS);
      tapClock.update();
    }
  }

  /** A deliberate tap, on something that is scrolled to if need be. `host.tap` is one that comes at once. */
  tap(path: string, index = 0) {
    this.takeAim();
    const node = this.all(path)[index];
    if (!node) throw new Error(`${path} is not showing`);
    this.scrollTo(node);
    this.tapAt(node);
  }

  tapAt(place: Place) {
    this.takeAim();
    this.host.tap(place);
    this.host.frame(0);
  }

  tapTile(tile: { x: number; y: number }) {
    this.tapAt(this.all('Map')[0].getComponent('MapView').pointOf(tile));
  }

  paste(path: string, text: string) {
    this.tap(path);
    this.host.paste(text);
    this.host.frame(0);
  }

  /** Puts a finger down, and leaves it there. */
  hold(place: Place) {
    this.takeAim();
    this.host.touchStart(place);
  }

  /** Taps each in turn, and waits for whatever that loads. */
  async travel(...paths: string[]) {
    for (const path of paths) {
      this.tap(path);
      await this.host.settle();
    }
  }

  press(key: KeyName) {
    this.takeAim();
    this.host.keyDown(key);
    this.host.keyUp(key);
    this.host.frame(0);
  }

  /** Lets the clock and the frames run together. */
  watch(ms: number) {
    for (let left = ms; left > 0; left -= FRAME_MS) {
      clock.now += Math.min(left, FRAME_MS);
      this.host.frame(Math.min(left, FRAME_MS));
    }
  }

  watchUntil(done: () => boolean, mostMs = 120_000) {
    for (let ms = 0; !done(); ms += FRAME_MS) {
      if (ms > mostMs) throw new Error(`Still waiting after ${mostMs} ms for ${done}`);
      this.watch(FRAME_MS);
    }
  }

  /** The odds on a path, once their trials have been run. */
  rehearsed(path: string) {
    this.watchUntil(() => !this.texts(path).includes('Rehearsing'));
    return this.texts(path);
  }

  /** Drags its list, if it is in one, until all of it is in view. */
  scrollTo(node: Node) {
    const scroller = scrollerOf(node);
    if (!scroller || holds(boxOf(scroller), boxOf(node))) return;
    const [view, box] = [boxOf(scroller), boxOf(node)];
    const { x, y } = middleOf(view);
    const distance = box.top > view.top ? view.top - box.top : view.bottom - box.bottom;
    // The first move is far enough to be a drag, and not a tap on the row under the finger.
    this.host.touchStart({ x, y });
    this.host.touchMove({ x: x + 20, y });
    this.host.touchMove({ x, y: y + distance });
    this.host.touchEnd();
    this.host.frame(0);
  }

  scrollToEnd(panel: string) {
    const { x, y } = this.all(`${panel}/Scroller`)[0].worldPosition;
    this.host.touchStart({ x, y });
    for (let step = 1; step <= 10; step++) this.host.touchMove({ x, y: y + step * 100 });
    this.host.touchEnd();
    this.watch(1000);
  }
}

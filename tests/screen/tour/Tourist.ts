import type { Game } from '../../../assets/scripts/rules';
import type { Node } from '../../../tools/player/cc';
import { front, openPopups, part, pathOf, roams, showing } from './boxes';
import { layoutFaults } from './layoutFaults';
import { textFaults } from './textFaults';
import { isControl, touchFaults } from './touchFaults';
import type { Visitor } from './Visitor';

/** Taps, or something that is not a tap on a button. */
export type Leg = string | ((tourist: Tourist) => unknown);
export type Detour = [change: (game: Game) => unknown, route: Leg[]];

export const TO_STORY = 'StoryTab StoryPanel/Enter';

/** 9:16, 9:21 and 3:4, at one pixel to the design unit. */
const SIZES = [
  [720, 1280],
  [720, 1680],
  [960, 1280],
] as const;

/** Long enough for a button to spring back. */
const PAUSE_MS = 300;

/** Looks closely at every screen that a visitor comes to. */
export class Tourist {
  readonly faults = new Set<string>();
  /** The taps that found nothing to tap. */
  readonly missed: string[] = [];
  visitor: Visitor;
  private readonly screens = new Set<string>();
  private size = 0;

  /** `seen` gathers the names of scenes and nodes, `mode NAME` for the story's modes and `tapped NAME` for taps. */
  constructor(private readonly seen = new Set<string>()) {}

  async begin(visitor: Visitor) {
    this.visitor = visitor;
    // Banners and cards then stand at their full size at once.
    visitor.store.changeSettings({ reducedMotion: true });
    this.resize();
    await this.pause();
  }

  /**
   * Looks after each tap. Taps are paths with spaces between. `Path*` taps every such node and `Path/*` every
   * button under it, and both close whatever popup that opens.
   */
  async follow(route: Leg[]) {
    for (const leg of route.flatMap<Leg>((each) => (typeof each === 'string' ? each.split(' ') : each))) {
      if (typeof leg === 'string') {
        await this.tapAll(leg);
      } else {
        await leg(this);
        await this.pause();
      }
    }
  }

  async pause() {
    await this.visitor.wait(PAUSE_MS);
    this.look();
    for (const trouble of this.visitor.troubles()) this.faults.add(trouble);
  }

  /** The last sight of a tour: the popup of a game that has stopped. */
  async seeHalt() {
    this.visitor.store.stop({ cause: 'error', message: 'Error: an example' });
    await this.visitor.wait(PAUSE_MS);
    this.look();
  }

  /** At each size, unless it has already seen a screen with the same controls. */
  private look() {
    const { visitor, seen } = this;
    for (const fault of layoutFaults(() => visitor.host.frame(0))) this.faults.add(fault);
    const nodes = this.inspect();
    const controls = nodes.filter((node) => isControl(node) && !roams(node)).map(({ name }) => name);
    const screen = [front().name, ...new Set(controls)].join();
    for (let more = this.screens.has(screen) ? 0 : SIZES.length - 1; more > 0; more--) {
      this.resize();
      this.inspect();
    }
    this.screens.add(screen);
    for (const { name } of nodes) seen.add(name);
    seen.add(visitor.sceneName);
    if (visitor.sceneName.startsWith('Story')) seen.add(`mode ${visitor.state.story.mode}`);
  }

  /** Returns what it saw. */
  private inspect(): Node[] {
    const layers = [front(), part('Toasts')].map((layer) => showing(layer));
    for (const fault of [...layers.flatMap(textFaults), ...layers.flatMap(touchFaults)]) this.faults.add(fault);
    return layers[0];
  }

  /** The sizes come round in turn, so screens are opened at all three as well as stretched to them. */
  private resize() {
    const { host } = this.visitor;
    host.resize(...SIZES[this.size++ % SIZES.length]);
    host.frame(0);
    host.frame(0);
  }

  private async tapAll(step: string) {
    const nodes = this.nodesAt(step);
    if (nodes.length === 0) this.missed.push(step);
    const depth = openPopups().length;
    for (const node of nodes) {
      if (!node.activeInHierarchy) continue;
      this.seen.add(`tapped ${node.name}`);
      if (!this.visitor.touch(node)) this.faults.add(`out of reach: ${pathOf(node)}`);
      await this.pause();
      if (step.endsWith('*') && openPopups().length > depth) this.visitor.press('ESCAPE');
    }
  }

  private nodesAt(step: string): Node[] {
    const nodes = this.visitor.inFront(step.replace(/\/?\*$/, ''));
    if (!step.endsWith('/*')) return step.endsWith('*') ? nodes : nodes.slice(0, 1);
    return nodes.flatMap((node) => showing(node)).filter((node) => node.getComponent('cc.Button'));
  }
}

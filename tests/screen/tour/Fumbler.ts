import { director, type Node } from '../../../tools/player/cc';
import { START } from '../saves';
import { clock } from '../Sitting';
import { type Box, front, openPopups, pathOf, showing } from './boxes';
import { type Leg, Tourist } from './Tourist';
import { Visitor } from './Visitor';

const GAP_MS = 80;

class Strayed extends Error {}

/** The rows of a list, and buttons that differ by a number, are one button. */
const unnumbered = (name: string) => name.replace(/\d+/g, '');
const kindOf = (button: Node) => unnumbered(`${director.getScene().name} ${pathOf(button)}`);
/** Where a veil shows. */
const cornerOf = ({ left, top }: Box) => ({ x: left + 5, y: top - 5 });
const buttonsInFront = () => showing(front()).filter((node) => node.getComponent('cc.Button')?.enabled);

/** A tourist who taps twice on every button that he comes across, on his route or off it. */
export class Fumbler extends Tourist {
  /** Of the buttons that he has tapped. */
  readonly names = new Set<string>();
  /** Those that are marked as meant to repeat, each with its popup or scene. */
  readonly rapid = new Set<string>();
  private readonly kinds = new Set<string>();
  private isExploring = false;
  private isUnspoilt = false;

  /** Tapping everything leads astray, so he starts afresh until he can walk each route and find nothing new. */
  async exhaust(routes: Leg[][], storage: Map<string, string>) {
    this.isExploring = true;
    this.isUnspoilt = false;
    for (const route of routes) {
      do {
        await this.tryRoute(route, storage).catch((error) => {
          if (!(error instanceof Strayed)) throw error;
        });
      } while (!this.isUnspoilt);
    }
  }

  async pause() {
    await this.visitor.wait(GAP_MS);
    if (!this.isExploring) return;
    const expected = buttonsInFront();
    await this.tapEverything();
    const found = buttonsInFront();
    if (expected.some((button) => !found.includes(button))) throw new Strayed();
  }

  /** One that lies under something else is left for later. */
  async tapTwice(button: Node) {
    const { visitor } = this;
    const [path, kind, name] = [pathOf(button), kindOf(button), unnumbered(button.name)];
    const { isRapid } = button.getComponent('GameButton');
    if (isRapid) this.rapid.add(`${openPopups().pop()?.name ?? visitor.sceneName}/${name}`);
    if (!visitor.touch(button) && !visitor.touch(button, cornerOf)) return;
    this.kinds.add(kind);
    this.names.add(name);
    this.isUnspoilt = false;
    // The frames run but the game's clock stands, so that any change is the second tap's.
    await visitor.host.settle();
    visitor.host.frame(GAP_MS);
    const afterOne = this.snapshot();
    const isRepeat = visitor.host.tap(visitor.lastTouch) === button && isRapid;
    if (!isRepeat && this.snapshot() !== afterOne) this.faults.add(`the second tap acts: ${path}`);
    await visitor.wait(0);
  }

  private async tryRoute(route: Leg[], storage: Map<string, string>) {
    if (this.isUnspoilt) {
      await this.visitor.goHome();
    } else {
      clock.now = START;
      this.isUnspoilt = true;
      await this.begin(await Visitor.arrive({ storage: new Map(storage) }));
    }
    await this.follow(route);
  }

  /** Goes into each popup that opens, and puts back each that closes. */
  private async tapEverything() {
    const [screen, popups] = [front(), openPopups()];
    const tried = new Set<Node>();
    const isNew = (button: Node) => !tried.has(button) && !this.kinds.has(kindOf(button));
    while (screen.isValid && front() === screen) {
      const button = buttonsInFront().find(isNew);
      if (!button) return;
      tried.add(button);
      await this.tapTwice(button);
      if (screen.isValid && openPopups().some((popup) => !popups.includes(popup))) await this.tapEverything();
      if (!screen.isValid) return;
      for (const popup of [...openPopups(), ...popups]) popup.active = popups.includes(popup);
      await this.visitor.wait(0);
    }
  }

  private snapshot(): string {
    const { state, store, host, allText, isLoading } = this.visitor;
    const nodes = showing().map(({ name }) => name);
    return JSON.stringify([state, store.settings, nodes, allText, host.sounds.length, isLoading]);
  }
}

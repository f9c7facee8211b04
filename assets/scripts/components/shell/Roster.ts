import { instantiate, type Component, type Node, type Prefab } from 'cc';
import { bringToRest } from './Pool';
import { viewOf, type ViewClass } from './spawn';

interface Places {
  readonly stage: Node;
  /** Active, and wholly transparent. */
  readonly wings: Node;
}

/**
 * A few views that wait in the wings between uses, where a `Pool`'s would leave the scene. On the engine, a node that
 * wakes builds its render data again, and a label paints its text again.
 */
export class Roster<View extends Component> {
  /** Those that have waited longest come first. */
  private readonly waiting: View[];
  private readonly onStage: View[] = [];

  constructor(
    original: Prefab | Node,
    type: ViewClass<View>,
    count: number,
    private readonly places: Places,
  ) {
    this.waiting = Array.from({ length: count }, () => viewOf(instantiate(original) as Node, type));
    for (const { node } of this.waiting) {
      places.wings.addChild(node);
      node.active = true;
    }
  }

  /** One that `suits`, if any waits. With none waiting at all, it takes back the oldest. */
  take(suits: (view: View) => boolean = () => true): View {
    if (this.waiting.length === 0) this.put(this.onStage[0]);
    const [view] = this.waiting.splice(Math.max(this.waiting.findIndex(suits), 0), 1);
    this.onStage.push(view);
    view.node.parent = this.places.stage;
    return view;
  }

  put(view: View): void {
    const index = this.onStage.indexOf(view);
    if (index < 0) return;
    this.waiting.push(...this.onStage.splice(index, 1));
    bringToRest(view);
    view.node.parent = this.places.wings;
  }

  putAll(): void {
    while (this.onStage.length > 0) this.put(this.onStage[0]);
  }
}

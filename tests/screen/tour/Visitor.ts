import { director, type Node } from '../../../tools/player/cc';
import { runtime } from '../../../tools/player/cc/core/runtime';
import { clock, Sitting } from '../Sitting';
import { above, boxOf, front, middleOf, openPopups, showing } from './boxes';

/** Each leads a step nearer to the main screen. The first that can be touched is taken. */
const WAYS_OUT = [
  'Close',
  'OfflineRewardPopup/Collect',
  'TroublePopup/GoOn',
  'Placing/Cancel',
  'RoadTab',
  'ToRoad',
  'TitleScreen/Road',
  'TopBar/Back',
  'GameMenu/Resume',
  'Shop/Leave',
  'Dialogue/Say',
  'Dialogue/Skip',
  'Result/Continue',
  'Targets/Target1',
  'Sheet/Back',
  'Orders/Attack',
];
const MOST_STEPS_HOME = 400;

let complaints: string[] = [];

beforeEach(() => {
  complaints = [];
  for (const level of ['error', 'warn'] as const) {
    jest
      .spyOn(console, level)
      .mockImplementation((said) => complaints.push(`console.${level}: ${said?.stack ?? said}`));
  }
});

/** A player who taps only what is within reach, hears the console, and finds his own way back. */
export class Visitor extends Sitting {
  lastTouch = { x: 0, y: 0 };

  static async arrive(options: Parameters<typeof Sitting.open>[0]) {
    return new Visitor((await Sitting.open(options)).host);
  }

  get isLoading(): boolean {
    return runtime().library.isBusy;
  }

  /** What the console was told since the last look, and why the game has stopped, if it has. */
  troubles(): string[] {
    const { halt } = this.store;
    return [...complaints.splice(0), ...(halt ? [`halted: ${halt.message ?? halt.cause}`] : [])];
  }

  /** Like `all`, but only on the top popup while one is open. */
  inFront(path: string): Node[] {
    const step = (nodes: Node[], name: string) =>
      nodes.flatMap((node) => showing(node)).filter((node) => node.name === name);
    return path.split('/').reduce(step, [front()]);
  }

  /** One long frame, and whatever it loads. */
  async wait(ms: number) {
    clock.now += ms;
    const scene = director.getScene();
    this.host.frame(ms);
    if (this.isLoading || scene !== director.getScene()) await this.host.settle();
  }

  /** False if something else lies over it, which is then left alone. */
  touch(node: Node, spotIn = middleOf): boolean {
    this.takeAim();
    return this.jab(node, spotIn);
  }

  /** A touch that comes at once, and so may be taken for a stray one. */
  jab(node: Node, spotIn = middleOf): boolean {
    this.scrollTo(node);
    if (!node.activeInHierarchy) return false;
    const point = (this.lastTouch = spotIn(boxOf(node)));
    const touched = this.host.touchStart(point);
    const reached = touched !== undefined && (touched === node || above(touched).includes(node));
    this.host.touchEnd(reached ? point : { x: -1000, y: -1000 });
    return reached;
  }

  /** By taps alone. Throws if there is no way. */
  async goHome() {
    for (let step = 0; this.sceneName !== 'Main' || openPopups().length > 0; step++) {
      if (step === MOST_STEPS_HOME) throw new Error(`Trapped in ${this.sceneName}, on ${front().name}`);
      for (const reply of this.inFront('Dialogue/Choice1')) this.touch(reply);
      const moved = WAYS_OUT.some((path) => this.inFront(path).some((node) => this.touch(node)));
      await this.wait(moved ? 200 : 1000);
    }
  }
}

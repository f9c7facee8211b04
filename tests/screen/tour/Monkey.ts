import { MINUTE_MS, SECOND_MS } from '../../../assets/scripts/data/tuning';
import { Label, type Node } from '../../../tools/player/cc';
import { START } from '../saves';
import { clock } from '../Sitting';
import { front, openPopups, screenBox, showing } from './boxes';
import { rawTexts } from './textFaults';
import { isControl } from './touchFaults';
import { Visitor } from './Visitor';

/** The other moves are taps on live controls. */
const [ANYWHERE_PERCENT, BACK_PERCENT] = [12, 3];
const TAPS_A_ROUND = 125;
/** One tap on a control in this many does not wait for the screen to settle. */
const HASTY_ODDS = 4;

/** What leaves each scene. A scene is slow to load, so only one such move in `DOOR_ODDS` is made. */
const DOORS = {
  Main: ['ESCAPE', 'Enter', 'ToBase', 'ToWilds'],
  Story: ['ESCAPE', 'Road', 'Back'],
  StoryBattle: ['ESCAPE', 'Leave'],
  Wilds: ['ESCAPE', 'ToRoad', 'ToBase'],
  Base: ['ESCAPE', 'RoadTab', 'ToWilds'],
};
const DOOR_ODDS = 20;

/** Where the rounds begin, in turn. Left to chance, nearly all would be spent on the main screen. */
const STARTS = [
  'StoryTab StoryPanel/Enter',
  'InnTab',
  'WildsTab ToWilds',
  'BagTab',
  'StoryTab StoryPanel/Enter',
  'WildsTab ToBase',
];

/** Taps at random, and now and then has to find its way home. The same seed gives the same taps. */
export class Monkey {
  /** The scene of each tap. */
  readonly taps: string[] = [];
  private visitor: Visitor;
  private readonly latest: string[] = [];

  constructor(
    private seed: number,
    private readonly storage: Map<string, string>,
  ) {}

  async play(tapCount: number) {
    clock.now = START;
    for (let round = 0; round < tapCount / TAPS_A_ROUND; round++) {
      if (round % STARTS.length === 0) await this.reload();
      await this.visitor.goHome();
      await this.setOut(STARTS[round % STARTS.length]);
      for (let taps = 0; taps < TAPS_A_ROUND;) if (await this.move()) taps++;
      await this.visitor.goHome();
      this.check();
    }
  }

  /** From 0 up to, but not including, `limit`. */
  private roll(limit: number): number {
    this.seed = (Math.imul(this.seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * limit);
  }

  /** Killed where it stands, and opened a little later. */
  private async reload() {
    if (this.visitor) clock.now += this.roll(10 * MINUTE_MS);
    const [width, height] = [360 + this.roll(240), 640 + this.roll(200)];
    this.visitor = await Visitor.arrive({ storage: this.storage, language: this.roll(2) ? 'zh' : 'en', width, height });
  }

  private async setOut(route: string) {
    for (const path of route.split(' ')) {
      const [node] = this.visitor.inFront(path);
      if (node) this.visitor.touch(node);
      await this.visitor.wait(100);
    }
  }

  /** Returns whether it was a tap. */
  private async move(): Promise<boolean> {
    const { visitor } = this;
    const scene = visitor.sceneName;
    const move = this.chooseMove();
    const name = typeof move === 'string' ? move : move.name;
    const isLeaving = name === 'Replace' || (openPopups().length === 0 && DOORS[scene].includes(name));
    if (isLeaving && this.roll(DOOR_ODDS) > 0) return false;

    this.latest.push(`${front().name}/${name}`);
    if (move === 'ESCAPE') visitor.press(move);
    else if (move === 'anywhere') this.tapAnywhere();
    else if (!(this.roll(HASTY_ODDS) === 0 ? visitor.jab(move) : visitor.touch(move))) return false;

    await visitor.wait(this.roll(20) === 0 ? SECOND_MS : this.roll(200));
    this.check();
    if (visitor.host.hasQuit || this.roll(1000) === 0) await this.reload();
    if (move !== 'ESCAPE') this.taps.push(scene);
    return move !== 'ESCAPE';
  }

  private chooseMove(): Node | 'anywhere' | 'ESCAPE' {
    const percentile = this.roll(100);
    if (percentile < BACK_PERCENT) return 'ESCAPE';
    if (percentile < BACK_PERCENT + ANYWHERE_PERCENT) return 'anywhere';
    const controls = showing(front()).filter(isControl);
    return controls[this.roll(controls.length)] ?? 'anywhere';
  }

  private tapAnywhere() {
    const { right, top } = screenBox();
    this.visitor.host.tap({ x: this.roll(right), y: this.roll(top) });
  }

  private check() {
    const texts = showing(front()).flatMap((node) => node.getComponent(Label)?.string ?? []);
    const faults = [...this.visitor.troubles(), ...rawTexts(texts)];
    if (faults.length > 0) throw new Error(`${faults.join('\n')}\nafter ${this.latest.slice(-8).join(', ')}`);
  }
}

import { _decorator, Component, Label, Node, Sprite, UITransform } from 'cc';
import { REHEARSAL } from '../../data/rehearsal';
import { SECOND_MS } from '../../data/tuning';
import { listOf } from '../../rules/core';
import { pictures } from '../shell/pictures';
import { duration } from '../text/words';
import { ChartLine } from './ChartLine';
import type { Study } from './Study';

const { ccclass, property } = _decorator;

const STROKES = 60;
/** The time that it spans is a multiple of this, so that its marks are whole seconds. */
const SPAN_STEP_MS = 3 * SECOND_MS;
/** The band holds the trials between these shares of them. */
const SPREAD = { low: 0.1, middle: 0.5, high: 0.9 };
const MARK_SIZE = 40;

function spanOf(studies: readonly Study[]): number {
  const longestMs = Math.max(...studies.flatMap(({ rehearsal }) => rehearsal.results.map(({ ms }) => ms)), 1);
  return Math.ceil(longestMs / SPAN_STEP_MS) * SPAN_STEP_MS;
}

/** Both sides' HP against time, with the spread of the foe's, and a mark where each hero falls. */
@ccclass('FightChart')
export class FightChart extends Component {
  @property(UITransform) private plot: UITransform = null!;
  @property({ type: ChartLine, tooltip: "The band that holds the foe's HP in four trials of five" })
  private spread: ChartLine = null!;
  @property({ type: ChartLine, tooltip: "The foe's HP against the real party, while another is on trial" })
  private foeBefore: ChartLine = null!;
  @property(ChartLine) private party: ChartLine = null!;
  @property(ChartLine) private foe: ChartLine = null!;
  @property({ type: [Label], tooltip: 'Along the time axis, evenly spaced, the last at its end' })
  private timeLabels: Label[] = [];
  @property({ type: [Sprite], tooltip: 'Children of the plot: one for each hero who may fall' })
  private fallMarks: Sprite[] = [];
  @property({ type: Node, tooltip: 'Names the line of the real party' }) private beforeKey: Node = null!;

  /** With no study, it is blank. `before` is of the real party, if this is of another. */
  show(study?: Study, before?: Study): void {
    const spanMs = spanOf([study, before].flatMap((each) => each ?? []));
    const curve = (of: Study | undefined, side: 'foes' | 'party', share: number): number[] =>
      of ? listOf(STROKES + 1, (step) => of.course.hpPercent(side, (spanMs * step) / STROKES, share)) : [];
    this.spread.band(curve(study, 'foes', SPREAD.low), curve(study, 'foes', SPREAD.high), 'coral');
    this.foeBefore.line(curve(before, 'foes', SPREAD.middle), 'brass', 4);
    this.party.line(curve(study, 'party', SPREAD.middle), 'jade', 4);
    this.foe.line(curve(study, 'foes', SPREAD.middle), 'red', 6);
    this.beforeKey.active = before !== undefined;
    this.timeLabels.forEach((label, index, { length }) => {
      label.string = study ? duration((spanMs * (index + 1)) / length) : '';
    });
    this.markFalls(study, spanMs);
  }

  /** Those who fall close together stand on each other's heads. */
  private markFalls(study: Study | undefined, spanMs: number): void {
    const least = (REHEARSAL.trials * REHEARSAL.riskPercent) / 100;
    const fallen = (study?.rehearsal.heroes ?? []).filter(({ falls }) => falls >= least);
    const floors: number[] = [];
    this.fallMarks.forEach(({ node }, index) => (node.active = index < fallen.length));
    fallen
      .sort((a, b) => a.meanFallMs - b.meanFallMs)
      .forEach(({ id, meanFallMs }, index) => {
        const x = (this.plot.width * meanFallMs) / spanMs;
        const free = floors.findIndex((lastX) => x - lastX >= MARK_SIZE);
        const floor = free < 0 ? floors.length : free;
        floors[floor] = x;
        this.fallMarks[index].spriteFrame = pictures.heroPortrait(id);
        this.fallMarks[index].node.setPosition(x, MARK_SIZE / 2 + floor * (MARK_SIZE - 6));
      });
  }
}

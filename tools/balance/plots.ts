import { FEATURE_IDS, FEATURES } from '../../assets/scripts/data/features';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../assets/scripts/data/tuning';
import { SCRIPTURE_STAGE } from '../../assets/scripts/rules/core';
import { chart, label, line, type Axes, type Place } from './chart';
import type { Journey } from './journey';
import type { Cause } from './walls';

const COLOURS = ['#b5352b', '#2a6f97', '#d99a1e', '#3d8b5f', '#7b4b94', '#555', '#e07a9b'];
const CAUSES: Record<Cause, { name: string; colour: string }> = {
  dear: { name: 'saving for levels past the knee', colour: COLOURS[0] },
  plain: { name: 'saving for plain levels', colour: COLOURS[2] },
  lock: { name: 'locked', colour: COLOURS[3] },
  rebirth: { name: 'climbing back from rebirth', colour: COLOURS[1] },
};
const DAYS = { name: 'days', ms: DAY_MS };
const WHOLE_ROAD = { most: SCRIPTURE_STAGE, step: 90 };
/** A wall that stands for less than this share of the plot's width is too short to be named. */
const NAMED_SHARE = 0.02;

function staircase(
  { stagesAt, endedAt }: Journey,
  place: Place,
  colour: string,
  width: number,
  untilAt = endedAt,
): string {
  const shown = stagesAt.filter((at) => at <= untilAt);
  const steps = shown.flatMap((at, before) => [place(at, before), place(at, before + 1)]);
  return line([place(0, 0), ...steps, place(untilAt, shown.length)], colour, width);
}

export function progressPlot(seeds: readonly Record<string, Journey>[]): string {
  const runs = seeds.flatMap((each) => Object.entries(each)).filter(([, run]) => run.endedAt > DAY_MS);
  const legend = Object.fromEntries(
    [...new Set(runs.map(([name]) => name))].map((name, index) => [name, COLOURS[index]]),
  );
  const most = Math.ceil(Math.max(...runs.map(([, run]) => run.endedAt)) / DAY_MS);
  return chart({ title: 'Best stage', unit: DAYS, time: { most, step: 14 }, stages: WHOLE_ROAD, legend }, (place) =>
    runs.map(([name, run]) => staircase(run, place, legend[name], 1.2)).reverse(),
  );
}

function wallsPlot(run: Journey, axes: Omit<Axes, 'legend'>, decorate: (place: Place) => string[]): string {
  const untilAt = Math.min(axes.time.most * axes.unit.ms, run.endedAt);
  const walls = run.walls.filter((wall) => wall.fromAt < untilAt && wall.untilAt - wall.fromAt > untilAt / 1000);
  const legend = Object.fromEntries(walls.map(({ cause }) => [CAUSES[cause].name, CAUSES[cause].colour]));
  return chart({ ...axes, legend }, (place) => [
    staircase(run, place, '#999', 1, untilAt),
    ...walls.map(({ stage, cause, ...wall }) => {
      const ends = [place(wall.fromAt, stage - 1), place(Math.min(wall.untilAt, untilAt), stage - 1)];
      return line(ends, CAUSES[cause].colour, 5);
    }),
    ...run.stagesAt.flatMap((at, before) => {
      const isNamed = at < untilAt && (run.stagesAt.at(before + 1) ?? run.endedAt) - at > untilAt * NAMED_SHARE;
      const [x, y] = place(at, before + 1);
      return isNamed ? [label(x + 2, y - 6, before + 2, 'start')] : [];
    }),
    ...decorate(place),
  ]);
}

function featureMarks({ firstsAt }: Journey, place: Place, fromAt: number, untilAt: number): string[] {
  return FEATURE_IDS.flatMap((id) => {
    const at = firstsAt[id] ?? Infinity;
    if (at < fromAt || at > untilAt) return [];
    const [x, y] = place(at, FEATURES[id].opensAtStage);
    return [`<circle cx="${x}" cy="${y}" r="3.5" fill="#222"/>`, label(x + 6, y + 15, id, 'start', COLOURS[3])];
  });
}

export function roadPlot(run: Journey): string {
  const time = { most: Math.ceil(run.endedAt / DAY_MS), step: 7 };
  return wallsPlot(run, { title: 'Each wall and its cause', unit: DAYS, time, stages: WHOLE_ROAD }, () => []);
}

export function firstDaysPlot(run: Journey): string {
  const axes = { unit: { name: 'hours', ms: HOUR_MS }, time: { most: 96, step: 8 }, stages: { most: 180, step: 30 } };
  return wallsPlot(run, { title: 'The first four days', ...axes }, (place) =>
    featureMarks(run, place, HOUR_MS, axes.time.most * HOUR_MS),
  );
}

export function firstMinutesPlot(run: Journey): string {
  const axes = {
    unit: { name: 'minutes', ms: MINUTE_MS },
    time: { most: 10, step: 1 },
    stages: { most: 70, step: 10 },
  };
  return wallsPlot(run, { title: 'The first ten minutes', ...axes }, (place) =>
    featureMarks(run, place, 0, axes.time.most * MINUTE_MS),
  );
}

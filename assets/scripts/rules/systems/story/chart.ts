// Every stance that a maze allows, and the moves between them: what "Lead on" steers by, and the checks prove things of.
import { SPOTS, type PlaceId, type SpotId } from '../../../data/story/maps';
import { WATERS, WINDS } from '../../../data/story/mazes';
import { stepsBetween, type Direction } from '../../world';
import { floorOf, gustAt, isSolved, stanceOf, stepped, worked, type Floor, type Stance } from './mazes';
import { presentSpots, tileOf } from './places';
import type { StoryState } from './state';

export type Move = { type: 'StoryStep'; direction: Direction } | { type: 'UseSpot'; spot: SpotId };

export interface Junction extends Stance {
  readonly exits: { move: Move; to: Junction }[];
  readonly entries: Junction[];
}

export interface Chart {
  readonly floor: Floor;
  readonly spots: readonly SpotId[];
  readonly junctions: Map<number, Junction>;
  /** To each spot that has been asked about, in moves. */
  readonly distances: Map<SpotId, Map<Junction, number>>;
}

/** Straight steps first, so that of two ways as short the straighter is taken. */
const STEPS = (['n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'] as const).map(
  (direction) => ({ type: 'StoryStep', direction }) as const,
);

const charts = new Map<PlaceId, Chart>();

function keyOf({ at, maze: { water, wind, double } }: Stance): number {
  const setting = double ? 256 * double.y + double.x + 16 : WATERS.indexOf(water) * WINDS.length + WINDS.indexOf(wind);
  return (setting * 256 + at.y) * 256 + at.x;
}

function movesFrom({ floor, spots }: Chart, stance: Stance): [Move, Stance | undefined][] {
  if (isSolved(floor, stance)) return [];
  const gust = gustAt(floor, stance);
  const steps = gust ? STEPS.filter(({ direction }) => direction === gust) : STEPS;
  const moves = steps.map((move): [Move, Stance | undefined] => [move, stepped(floor, stance, move.direction)]);
  for (const id of gust ? [] : spots) {
    const spot = SPOTS[id];
    if ('works' in spot && stepsBetween(stance.at, tileOf(id)) === 1)
      moves.push([
        { type: 'UseSpot', spot: id },
        { at: stance.at, maze: worked(stance.maze, spot) },
      ]);
  }
  return moves;
}

/** Adds a stance that is new to the chart, with all that it leads to. */
export function junctionAt(chart: Chart, start: Stance): Junction {
  const pending: Junction[] = [];
  const reach = (stance: Stance): Junction => {
    const known = chart.junctions.get(keyOf(stance));
    if (known) return known;
    const junction = { at: stance.at, maze: stance.maze, exits: [], entries: [] };
    chart.junctions.set(keyOf(stance), junction);
    pending.push(junction);
    return junction;
  };
  const first = reach(start);
  if (pending.length > 0) chart.distances.clear();
  for (let from = pending.pop(); from; from = pending.pop()) {
    for (const [move, stance] of movesFrom(chart, from)) {
      if (!stance) continue;
      const to = reach(stance);
      from.exits.push({ move, to });
      to.entries.push(from);
    }
  }
  return first;
}

/** Kept until someone comes or goes on the floor. It depends on nothing else, so it need not be saved. */
export function chartOf(story: StoryState): Chart {
  const spots = presentSpots(story);
  const kept = charts.get(story.place);
  if (kept?.spots.join() === spots.join()) return kept;
  const floor = floorOf({ ...story, heard: story.heard.slice() });
  const chart = { floor, spots, junctions: new Map(), distances: new Map() };
  charts.set(story.place, chart);
  return chart;
}

/** A sealed door is reached by opening it. */
function isAt({ floor }: Chart, stance: Stance, spot: SpotId): boolean {
  if ('isSealed' in SPOTS[spot]) return isSolved(floor, stance);
  return stepsBetween(stance.at, tileOf(spot)) === 1 && !gustAt(floor, stance);
}

export function distancesTo(chart: Chart, spot: SpotId): Map<Junction, number> {
  const known = chart.distances.get(spot);
  if (known) return known;
  const distances = new Map<Junction, number>();
  chart.junctions.forEach((junction) => isAt(chart, junction, spot) && distances.set(junction, 0));
  // A Map's forEach also visits what is added on the way, so this is a search by breadth.
  distances.forEach((distance, { entries }) => {
    for (const entry of entries) if (!distances.has(entry)) distances.set(entry, distance + 1);
  });
  chart.distances.set(spot, distances);
  return distances;
}

/** The fewest moves to a spot, and the first of them. None if there is no way. */
export function routeTo(story: StoryState, spot: SpotId): { moves: number; first?: Move } | undefined {
  const chart = chartOf(story);
  const here = junctionAt(chart, stanceOf(story));
  const distances = distancesTo(chart, spot);
  const moves = distances.get(here);
  if (moves === undefined) return undefined;
  return { moves, first: here.exits.find(({ to }) => distances.get(to) === moves - 1)?.move };
}

// Cuts a figure into the layers of its puppet.
import CRC32 from 'crc-32';
import { FIGURE_SIZE, type Layer, MOST_LAYERS } from '../../../assets/scripts/data/puppets';
import { clip, group, oval, reseed } from '../brush';
import type { Figure } from '../figures/figure';
import { standing } from '../figures/pictures';
import { FEATURES, type Features, SERENE } from './faces';
import { type Piece, piecesOf, type Spot } from './pieces';

export interface Cut {
  readonly layer: Layer;
  readonly svg: string;
}

interface Run {
  readonly place: Omit<Layer, 'order'>;
  readonly pieces: Piece[];
}

/** In radii of a feature: how far off its other eye may be, and how far round it a patch must reach. */
const PAIR_REACH = 7;
const PATCH_REACH = 2.3;

const spotsOf = ({ pieces }: Run): Spot[] => pieces.flatMap(({ spot }) => spot ?? []);

/** Pieces that follow one another and move alike. So the puppet at rest is painted just as the whole figure is. */
function runsOf(id: string, pieces: readonly Piece[]): Run[] {
  const runs: Run[] = [];
  for (const piece of pieces) {
    const { joint, pivot, swing } = piece.hinge;
    const place = pivot
      ? { joint, x: Math.round(pivot[0]), y: Math.round(FIGURE_SIZE - pivot[1]), swingPercent: Math.round(swing * 100) }
      : runs.filter((run) => run.place.joint === joint).at(-1)?.place;
    if (!place) throw new Error(`${id} draws along its ${joint} before that has a hinge.`);
    const last = runs.at(-1);
    if (last && JSON.stringify(last.place) === JSON.stringify(place)) last.pieces.push(piece);
    else runs.push({ place, pieces: [piece] });
  }
  return runs;
}

/** A lone eye looks forwards; one of a pair, towards the other. */
function looksBack(spot: Spot, all: readonly Spot[]): boolean {
  const [x, y] = spot.centre;
  const gap = ({ centre }: Spot): number => Math.hypot(centre[0] - x, centre[1] - y);
  const others = all.filter((each) => each !== spot && each.feature === 'eye' && gap(each) < spot.radius * PAIR_REACH);
  return spot.feature === 'eye' && (others.sort((a, b) => gap(a) - gap(b)).at(0)?.centre[0] ?? Infinity) < x;
}

/** The layer painted again with other features, but only round them. */
function patch(run: Run, features: Features): string {
  const spots = spotsOf(run);
  const repainted = run.pieces.map(({ svg, spot }) =>
    spot ? spot.redrawn(features[spot.feature](), looksBack(spot, spots)) : svg,
  );
  return clip(group(spots.map(({ centre, radius }) => oval(...centre, radius * PATCH_REACH))), group(repainted));
}

/** Facing right. */
export function cutUp(id: string, figure: Figure): Cut[] {
  // As the whole picture was seeded, so that the two have the same brushwork.
  reseed(CRC32.str(id) >>> 0);
  const runs = runsOf(id, piecesOf(standing(figure, 'right')));
  const largest = (run: Run): number => Math.max(0, ...spotsOf(run).map(({ radius }) => radius));
  const faced = runs.filter((run) => largest(run) > 0).sort((a, b) => largest(b) - largest(a));
  // One layer has the faces: of several with eyes, the one with the largest.
  const head = faced.at(0);
  if (!head) throw new Error(`${id} has no face: mark its eyes with asEye.`);
  if (runs.length >= MOST_LAYERS)
    throw new Error(`${id} has more than ${MOST_LAYERS} layers: draw what moves together.`);

  let order = 0;
  return runs.flatMap((run) => {
    const own = { layer: { ...run.place, order: order++ }, svg: group(run.pieces.map(({ svg }) => svg)) };
    if (run !== head) return [own];
    const layer = { ...run.place, order: order++ };
    const faces = Object.keys(FEATURES) as (keyof typeof FEATURES)[];
    return [
      own,
      ...faces.map((face) => ({
        layer: { ...layer, face },
        svg: patch(run, face === 'fierce' && figure.serene ? SERENE : FEATURES[face]),
      })),
    ];
  });
}

// What the map and the placing bar say of a building's part in a raid, as it would be once it is put down.
import { Color } from 'cc';
import { BASE_MAP, covers, haltBefore, isDefence, raidersRoute, type Placed } from '../../rules/systems/base';
import { isSameTile, tilesOf, type Tile } from '../../rules/world';
import { words } from '../text/words';
import type { Actor } from '../world/actors';
import { markPicture } from '../world/sheets';
import { sign } from './basePictures';
import type { Offer } from './OfferRow';

const IN_RANGE = new Color(70, 130, 220);
const UNDER_FIRE = new Color(255, 150, 30);

export type Verdict = Pick<Offer, 'status' | 'statusHue'>;

const isTower = ({ kind }: Placed): boolean => kind === 'tower';

/** The raiders' tracks, which any building may bend, and the range of this tower or else of all. */
export function defenceMarks(placed: Placed, others: readonly Placed[], fits: boolean): Actor[] {
  if (!isDefence(placed) && !others.some(isDefence)) return [];
  const route = raidersRoute(fits ? others.concat(placed) : others);
  const towers = isTower(placed) ? [placed] : others.filter(isTower);
  const isCovered = (tile: Tile): boolean => towers.some((tower) => covers(tower, tile));
  const cell = (id: string, at: Tile, tint: Color): Actor => ({
    id,
    frame: markPicture('cell'),
    at,
    tint,
    isFlat: true,
  });
  const range = tilesOf({ x: 0, y: 0, width: BASE_MAP.width, height: BASE_MAP.height }).filter(
    (tile) => isDefence(placed) && isCovered(tile) && !route.some((step) => isSameTile(step, tile)),
  );
  return [
    ...range.map((at) => ({ ...cell('Range', at, IN_RANGE), opacity: 130 })),
    ...route.filter(isCovered).map((at) => cell('UnderFire', at, UNDER_FIRE)),
    ...route.map((at): Actor => ({ id: 'Tracks', frame: sign('tracks'), at, isFlat: true })),
  ];
}

function towerVerdict(tower: Placed, route: readonly Tile[]): Verdict {
  const count = route.filter((tile) => covers(tower, tile)).length;
  if (count === 0) return { status: words('base.placing.out_of_range'), statusHue: 'amber' };
  return { status: words('base.placing.covers', { count }), statusHue: 'jade' };
}

function wallVerdict(wall: Placed, route: readonly Tile[], towers: readonly Placed[]): Verdict {
  const halt = haltBefore(wall, route);
  if (!halt) return { status: words('base.placing.off_tracks'), statusHue: 'amber' };
  const count = towers.filter((tower) => covers(tower, halt)).length;
  if (count === 0) return { status: words('base.placing.no_tower'), statusHue: 'amber' };
  return { status: words('base.placing.holds', { count }), statusHue: 'jade' };
}

/** For a wall or a tower on a plot that is allowed. */
export function defenceVerdict(placed: Placed, others: readonly Placed[]): Verdict {
  const route = raidersRoute(others.concat(placed));
  return isTower(placed) ? towerVerdict(placed, route) : wallVerdict(placed, route, others.filter(isTower));
}

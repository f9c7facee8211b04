import { type BuildingId, BUILDINGS } from '../../../assets/scripts/data/base/buildings';
import { at, centred, type Picture } from '../brush';
import type { Figure } from '../figures/figure';
import { portrait, type PortraitFrame } from '../figures/portrait';
import { BUILDING_VIEWS } from './buildings';
import { LEVELS } from './buildings/building';

const TILE = 72;
const FIGURE_SIZE = 320;
const BELOW_FEET = 16;
const ICON_SIZE = 104;
/** A beast's head is smaller than a hero's with its hat. */
const PORTRAIT_ZOOM = 1.18;
/** Room round a footprint for eaves and lanterns, the southern outline, and roofs. */
const MARGIN = { side: 16, below: 8, above: 152 };

/** `<id>` for the map and `portrait_<id>` for lists. */
export const beastPictures = (id: string, figure: Figure, frame: PortraitFrame): Picture[] => [
  {
    name: id,
    width: FIGURE_SIZE,
    height: FIGURE_SIZE,
    trim: true,
    draw: () => at(FIGURE_SIZE / 2, FIGURE_SIZE - BELOW_FEET, figure.body(), figure.scale),
  },
  centred(`portrait_${id}`, ICON_SIZE, () =>
    portrait({ ...figure, portraitZoom: PORTRAIT_ZOOM * (figure.portraitZoom ?? 1) }, frame),
  ),
];

function onFootprint(name: string, columns: number, rows: number, draw: () => string): Picture {
  const width = columns * TILE + MARGIN.side * 2;
  const height = rows * TILE + MARGIN.above + MARGIN.below;
  return { name, width, height, trim: true, draw: () => at(width / 2, height - MARGIN.below, draw()) };
}

/** `<id>_<level>` and, if it is oblong, `<id>_<level>_turned` for the map; `icon_<id>` for menus. */
export function buildingPictures(id: BuildingId): Picture[] {
  const { width, depth } = BUILDINGS[id];
  const { front, turned, height } = BUILDING_VIEWS[id];
  const fit = ICON_SIZE / Math.max(width * TILE + MARGIN.side * 2, height + MARGIN.below);
  return [
    ...LEVELS.map((level) => onFootprint(`${id}_${level}`, width, depth, () => front(level))),
    ...(turned ? LEVELS.map((level) => onFootprint(`${id}_${level}_turned`, depth, width, () => turned(level))) : []),
    centred(`icon_${id}`, ICON_SIZE, () => at(0, (height / 2) * fit, front(1), fit)),
  ];
}

import { type FAR_PROPS, type PropId, PROPS } from '../../../../assets/scripts/data/world/props';
import { PROP_FOOT, PROP_MARGIN, TILE } from '../../../../assets/scripts/data/world/tiling';
import { at, type Picture } from '../../brush';
import { BUILDINGS } from './buildings';
import { DUNGEON } from './dungeon';
import { HERBS } from './herbs';
import type { Drawing } from './parts';
import { PLANTS } from './plants';
import { RESOURCES } from './resources';
import { VILLAGE } from './village';

const DRAWINGS: Record<Exclude<PropId, keyof typeof FAR_PROPS>, Drawing> = {
  ...BUILDINGS,
  ...VILLAGE,
  ...PLANTS,
  ...DUNGEON,
  ...RESOURCES,
  ...HERBS,
};

/** Room for eaves and boughs. */
const OVERHANG = 48;
const RISE = 120;

export const propPictures = (drawings: Partial<Record<PropId, Drawing>>): Picture[] =>
  (Object.entries(drawings) as [PropId, Drawing][]).map(([name, draw]) => {
    const width = PROPS[name].width * TILE + 2 * OVERHANG;
    const height = (PROPS[name].height + 1) * TILE + RISE;
    return {
      name,
      width,
      height,
      trim: true,
      draw: () => at(width / 2, height - PROP_MARGIN - PROP_FOOT, draw()),
    };
  });

export const PROP_PICTURES = propPictures(DRAWINGS);

import type { BuildingId } from '../../assets/scripts/data/base/buildings';
import type { JobId } from '../../assets/scripts/data/base/rates';

export interface Planned {
  kind: BuildingId;
  x: number;
  y: number;
  /** What it should make, best first: it takes the first that is open to it. */
  jobs?: JobId[];
}

/** The bot's base, in the order of building. Every door faces south. */
export const PLANNED: readonly Planned[] = [
  { kind: 'shelter', x: 6, y: 0 },
  { kind: 'workbench', x: 8, y: 6 },
  { kind: 'lumber_yard', x: 9, y: 17 },
  { kind: 'field', x: 2, y: 9, jobs: ['millet'] },
  { kind: 'trough', x: 5, y: 6 },
  { kind: 'storage', x: 8, y: 9 },
  { kind: 'hut', x: 11, y: 1 },
  { kind: 'mine', x: 4, y: 17, jobs: ['iron', 'stone'] },
  { kind: 'smelter', x: 11, y: 9, jobs: ['iron_ingot'] },
  { kind: 'kitchen', x: 12, y: 17, jobs: ['arhat_feast', 'steamed_bun'] },
  { kind: 'winery', x: 11, y: 5 },
  { kind: 'field', x: 1, y: 17, jobs: ['spirit_herb'] },
  { kind: 'mine', x: 12, y: 21, jobs: ['stone'] },
  { kind: 'pill_furnace', x: 2, y: 5, jobs: ['blank_core'] },
  { kind: 'hut', x: 2, y: 1 },
  { kind: 'tower', x: 6, y: 21 },
  { kind: 'tower', x: 8, y: 21 },
  { kind: 'wall', x: 6, y: 24 },
  { kind: 'tower', x: 6, y: 26 },
  { kind: 'tower', x: 8, y: 26 },
  { kind: 'wall', x: 7, y: 19 },
  { kind: 'pill_furnace', x: 4, y: 21, jobs: ['realm_pill'] },
  { kind: 'storage', x: 1, y: 21 },
  { kind: 'mine', x: 12, y: 25, jobs: ['crystal', 'iron_sand'] },
  { kind: 'smelter', x: 9, y: 25, jobs: ['star_iron', 'forge_stone'] },
  { kind: 'field', x: 1, y: 25, jobs: ['spirit_herb'] },
  { kind: 'hut', x: 9, y: 21 },
  { kind: 'hut', x: 4, y: 25 },
];

/** What the road opens later. */
export const PLANNED_LATE: readonly Planned[] = [
  { kind: 'caravan_post', x: 5, y: 9 },
  { kind: 'drill_yard', x: 8, y: 3 },
  { kind: 'pagoda', x: 4, y: 1 },
  { kind: 'rain_altar', x: 5, y: 15 },
  { kind: 'drum_tower', x: 9, y: 1 },
];

import { STRATEGIES } from './effects';
import { ELEMENTS } from './elements';
import { ENEMIES } from './enemies';
import { HEROES, RARITIES } from './heroes';
import { LEVELS, REGIONS } from './levels';

/** Every content table, under one typed name. The rules' plain numbers are in `tuning.ts`, the words in `text/`. */
export const DataTable = {
  heroes: HEROES,
  rarities: RARITIES,
  strategies: STRATEGIES,
  elements: ELEMENTS,
  enemies: ENEMIES,
  levels: LEVELS,
  regions: REGIONS,
} as const;

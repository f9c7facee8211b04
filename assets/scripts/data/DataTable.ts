import { BOONS } from './boons';
import { ACHIEVEMENTS } from './daily/achievements';
import { STRATEGIES } from './effects';
import { ELEMENTS } from './elements';
import { ENEMIES } from './enemies';
import { HEROES, RARITIES } from './heroes';
import { ITEMS } from './items';
import { SETS } from './items/sets';
import { LEVELS, REGIONS } from './levels';
import { RANKS } from './realms';
import { TALENTS } from './talents';
import { RECIPES } from './trade/recipes';

/** The content tables, under one typed name. The rules' plain numbers are in `tuning.ts`, the words in `text/`. */
export const DataTable = {
  heroes: HEROES,
  rarities: RARITIES,
  strategies: STRATEGIES,
  elements: ELEMENTS,
  enemies: ENEMIES,
  levels: LEVELS,
  regions: REGIONS,
  items: ITEMS,
  sets: SETS,
  recipes: RECIPES,
  talents: TALENTS,
  achievements: ACHIEVEMENTS,
  ranks: RANKS,
  boons: BOONS,
} as const;

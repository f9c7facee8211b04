import { BANDS } from './base/bands';
import { BUILDINGS } from './base/buildings';
import { CRAFTS } from './base/crafts';
import { JOBS } from './base/rates';
import { TECH_COSTS } from './base/techs';
import { BOONS } from './boons';
import { BOSS_RULES } from './bossRules';
import { ACHIEVEMENTS } from './daily/achievements';
import { ENCOUNTERS } from './duel/encounters';
import { FOES } from './duel/foes';
import { MOVES as DUEL_MOVES } from './duel/moves';
import { PILGRIMS } from './duel/pilgrims';
import { STRATEGIES } from './effects';
import { ELEMENTS } from './elements';
import { ENEMIES } from './enemies';
import { LESSONS } from './guide/lessons';
import { HEROES, RARITIES } from './heroes';
import { ITEMS } from './items';
import { SETS } from './items/sets';
import { LEVELS, REGIONS } from './levels';
import { PAIRINGS } from './pairings';
import { RANKS } from './realms';
import { RELICS } from './relics';
import { STATUSES } from './statuses';
import { PLACES } from './story/maps';
import { QUESTS } from './story/quests';
import { TALENTS } from './talents';
import { RECIPES } from './trade/recipes';
import { TRIBULATIONS } from './tribulations';
import { LAND_BOSSES } from './wilds/bosses';
import { LANDS } from './wilds/lands';
import { MOVES as BEAST_MOVES } from './wilds/moves';
import { SPECIES } from './wilds/species';

/** The content tables, under one typed name. The rules' plain numbers are in `tuning.ts`, the words in `text/`. */
export const DataTable = {
  heroes: HEROES,
  rarities: RARITIES,
  strategies: STRATEGIES,
  statuses: STATUSES,
  pairings: PAIRINGS,
  bossRules: BOSS_RULES,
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
  tribulations: TRIBULATIONS,
  boons: BOONS,
  relics: RELICS,
  lessons: LESSONS,
  quests: QUESTS,
  places: PLACES,
  pilgrims: PILGRIMS,
  foes: FOES,
  encounters: ENCOUNTERS,
  duelMoves: DUEL_MOVES,
  lands: LANDS,
  species: SPECIES,
  landBosses: LAND_BOSSES,
  beastMoves: BEAST_MOVES,
  buildings: BUILDINGS,
  crafts: CRAFTS,
  jobs: JOBS,
  techCosts: TECH_COSTS,
  bands: BANDS,
} as const;

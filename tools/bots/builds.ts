import type { HeroId } from '../../assets/scripts/data/heroes';
import type { SetId } from '../../assets/scripts/data/items/sets';
import type { BranchId } from '../../assets/scripts/data/talents';

/** What a player has set his heart on. Until he has it, he makes do with what the game recommends. */
export interface Build {
  /** Each is learnt in full before the next is begun. */
  branches: readonly BranchId[];
  companions: readonly HeroId[];
  /** The whole party wears these, the first that it has a piece of. */
  sets: readonly SetId[];
}

export const BUILDS = {
  /** Blows: critical hits and the heavy blow, behind no healer. */
  staff: {
    branches: ['staff', 'spirit'],
    companions: ['nezha', 'erlang', 'dragon_horse', 'monkey_marshal'],
    sets: ['vulture_peak', 'lion_camel', 'heaven_river', 'tang_frontier'],
  },
  /** Outlasting the enemy, and hitting back. */
  bulwark: {
    branches: ['body', 'staff'],
    companions: ['bajie', 'sha_wujing', 'tang_monk', 'li_jing'],
    sets: ['flaming_mountain', 'flowing_sands'],
  },
  /** Skills and poison. */
  sorcery: {
    branches: ['spirit', 'body'],
    companions: ['rooster_star', 'chang_e', 'taibai', 'dragon_girl'],
    sets: ['thorn_ridge', 'lotus_caves'],
  },
} satisfies Record<string, Build>;

export type BuildId = keyof typeof BUILDS;

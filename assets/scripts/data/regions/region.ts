import type { BossRuleId } from '../bossRules';
import type { Effect, Trick } from '../effects';
import type { ElementId } from '../elements';

/** An enemy's HP and attack come from its stage. */
export interface Enemy {
  element: ElementId;
  /** Counts only past the plain stages. */
  defence: number;
  /** Strikes a second. A pack shares them out. */
  attackSpeed: number;
  /** Some ordinary enemies have one, and so do the first bosses, which have no rule. */
  trick?: Trick;
  effects?: readonly Effect[];
  /** A boss's. At most one of them may have a trick. */
  rules?: readonly BossRuleId[];
}

export interface Chapter<ChapterId, EnemyId> {
  id: ChapterId;
  /** The picture `landmark_…` in the region's scenery. */
  landmark: string;
  /** The ordinary stages take these in turn. */
  enemies: readonly EnemyId[];
  /** The size of the pack, by the stage's place in the chapter. Other stages have one enemy. */
  packs: Readonly<Partial<Record<number, 2 | 3>>>;
  boss: EnemyId;
}

/** Nine chapters, and the enemies that live in them. */
export interface RegionContent<ChapterId extends string, EnemyId extends string> {
  enemies: Record<EnemyId, Enemy>;
  chapters: readonly Chapter<ChapterId, NoInfer<EnemyId>>[];
}

/** Keeps the ids as literal types, and checks the chapters against the enemies. */
export function region<ChapterId extends string, EnemyId extends string>(
  content: RegionContent<ChapterId, EnemyId>,
): RegionContent<ChapterId, EnemyId> {
  return content;
}

/** The keys of the texts that a region needs. */
export type RegionTextKey<Content extends { enemies: object; chapters: readonly { id: string }[] }> =
  `${`level.${Content['chapters'][number]['id']}` | `enemy.${keyof Content['enemies'] & string}`}.${'name' | 'blurb'}`;

export const ALWAYS = { if: 'always' } as const;

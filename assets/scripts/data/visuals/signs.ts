// What a row of the boss rules' looks is made of.
import type { StatusId } from '../statuses';
import type { Mark, Visual } from './strokes';

/** What shows that a rule has been answered. */
export type Answer =
  /** Its sign came down, from one who still stands. */
  | 'lifted'
  | 'cut_short'
  /** A skill's blow went through whole, to one who bears its sign. */
  | 'pierced'
  /** A hero's skill healed or shielded somebody. */
  | 'mended'
  /** The boss's strike missed, or met a shield. */
  | 'blocked'
  /** It acted on one who taunts, or on a guardian who lived. */
  | 'drawn'
  | 'borne'
  /** The last of the guards fell. */
  | 'cleared';

export interface RuleLook {
  /** Who bears its sign. Of heroes and guards, each does; `weakest` is one hero. */
  readonly on: 'boss' | 'heroes' | 'weakest' | 'guards';
  /** The sign is up while the rule is working, or while its bearer has this status. */
  readonly while: 'always' | 'working' | { readonly has: StatusId };
  /** It is held. Guards take these in turn. */
  readonly signs: readonly Visual[];
  /** Where the hits that its scales have left are counted. */
  readonly countAt?: Mark;
  /** On the boss, while the sign is down. */
  readonly otherwise?: Visual;
  /** From the boss to each whom it acts on. Where that is the boss, from the hero who set it off. */
  readonly acts?: Visual;
  /** On a blow that its ward has softened. */
  readonly turnsAside?: Visual;
  readonly answer: Answer;
  readonly answered: Visual;
}

// All that a save holds: plain JSON. A field that ends in `At` is a time on the game's own clock, `now`.
import type { StatusId, StrategyId } from '../data/effects';
import type { HeroId } from '../data/heroes';
import type { BaseState } from './base/state';
import type { DailyState } from './daily/state';
import type { DuelState } from './duel/state';
import type { GuideState } from './guide/state';
import type { ItemState } from './items/state';
import type { LeaderState } from './leader/state';
import type { RealmState } from './realms/state';
import type { RecruitState } from './recruit/state';
import type { StoryState } from './story/state';
import type { Absence, AwayReport, Sitting } from './time/state';
import type { Totals } from './totals';
import type { TradeState } from './trade/state';
import type { WildsState } from './wilds/state';

export interface HeroState {
  id: HeroId;
  level: number;
  strategy: StrategyId;
  /** Kept here and not in the fight, because cooldowns carry over. */
  skillAt: number;
}

export interface Status {
  id: StatusId;
  /** A percentage, or for poison the damage at each strike. */
  power: number;
  endsAt: number;
}

/** What lasts for one fight only. */
export interface Body {
  hp: number;
  shield: number;
  strikeAt: number;
  statuses: Status[];
}

export interface EnemyBody extends Body {
  maxHp: number;
  skillAt: number;
}

export interface Fight {
  stage: number;
  startedAt: number;
  /** Whether the effects of its start have been played. */
  opened: boolean;
  /** In the party's order. */
  heroes: Body[];
  enemies: EnemyBody[];
  /** When the last hero fell. */
  wipedAt: number | null;
  endedAt: number | null;
}

export const LOSS_CAUSES = ['too_slow', 'wiped_out', 'empty_party'] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

/** A stage that stopped the party, and what it does meanwhile. */
export interface Wall {
  cause: LossCause;
  farmStage: number;
  retryAt: number;
}

export interface Road {
  /** Where the party stands. At a wall it fights an earlier stage between tries. */
  stage: number;
  /** The highest stage ever cleared; 0 before the first win. */
  highestStage: number;
  /** The same, since the last rebirth. */
  reached: number;
  /** Wins on the highest stage while the one after it is locked. */
  winsAtHighest: number;
  holding: boolean;
  wall: Wall | null;
  /** When each chapter's boss first fell. */
  bossesBeatenAt: number[];
}

export interface GameState {
  now: number;
  /** One stream for each use, so that one kind of draw cannot shift another. */
  random: { combat: number; loot: number; recruit: number; story: number; wilds: number; base: number };
  gold: number;
  /** Income is exact to a hundredth; the part under one gold waits here. */
  goldHundredths: number;
  /** The leader first. */
  party: HeroState[];
  bench: HeroState[];
  autoTrain: boolean;
  road: Road;
  fight: Fight;
  presence: Sitting | Absence;
  awayReport: AwayReport | null;
  totals: Totals;
  realm: RealmState;
  items: ItemState;
  trade: TradeState;
  recruit: RecruitState;
  leader: LeaderState;
  daily: DailyState;
  guide: GuideState;
  story: StoryState;
  duel: DuelState;
  wilds: WildsState;
  base: BaseState;
}

import type { StatusId } from '../data/effects';
import type { HeroId } from '../data/heroes';
import type { BaseEvent } from './base/commands';
import type { DailyEvent } from './daily/commands';
import type { DuelEvent } from './duel/commands';
import type { GuideEvent } from './guide/commands';
import type { ItemEvent } from './items/commands';
import type { LeaderEvent } from './leader/commands';
import type { RealmEvent } from './realms/commands';
import type { RecruitEvent } from './recruit/commands';
import type { LossCause } from './state';
import type { StoryEvent } from './story/commands';
import type { TradeEvent } from './trade/commands';
import type { WildsEvent } from './wilds/commands';

export type Side = 'heroes' | 'enemies';

/** Names a fighter by where it stands. */
export interface Place {
  readonly side: Side;
  readonly slot: number;
}

export type GameEvent =
  | RoadEvent
  | RealmEvent
  | ItemEvent
  | TradeEvent
  | RecruitEvent
  | LeaderEvent
  | DailyEvent
  | GuideEvent
  | StoryEvent
  | DuelEvent
  | WildsEvent
  | BaseEvent;

type RoadEvent =
  | { type: 'BattleStarted'; stage: number }
  | { type: 'BattleWon'; stage: number; gold: number; firstClear: boolean }
  | { type: 'BattleLost'; stage: number; cause: LossCause }
  | { type: 'DamageDealt'; from: Place; to: Place; amount: number; critical: boolean; bySkill: boolean }
  | { type: 'Missed'; from: Place; to: Place }
  | { type: 'Poisoned'; to: Place; amount: number }
  | { type: 'Summoned'; slot: number }
  | { type: 'FighterRose'; who: Place }
  | { type: 'StatsChanged' }
  | { type: 'Healed'; to: Place; amount: number }
  | { type: 'Shielded'; to: Place; amount: number }
  | { type: 'StatusApplied'; to: Place; status: StatusId }
  | { type: 'SkillCast'; by: Place }
  | { type: 'FighterFell'; who: Place }
  | { type: 'EnemyHpChanged'; hp: number; maxHp: number }
  | { type: 'RoadChanged' }
  | { type: 'GoldChanged'; gold: number }
  | { type: 'HeroTrained'; heroId: HeroId; levels: number }
  | { type: 'HeroJoined'; heroId: HeroId }
  | { type: 'PartyChanged' }
  | { type: 'StrategyChanged'; heroId: HeroId }
  | { type: 'AwayReportChanged' };

import { BOSS_RULES, type BossRuleId } from '../../data/bossRules';
import type { Effect, Ward } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import { statusPower, type FightRecord } from './record';

/** An `idle` rule is waiting for its time, and an `answered` one would be working but for a status. */
export type RuleState = 'idle' | 'working' | 'answered';

function wardState(ward: Ward, { startedAt, heroes, enemies }: FightRecord, now: number): RuleState {
  if (now - startedAt < (ward.afterMs ?? 0)) return 'idle';
  if (ward.frontDown && !heroes.some(({ hp }, slot) => slot < BATTLE.frontRow && hp === 0)) return 'idle';
  if (ward.with && statusPower(enemies[0], ward.with, now) === 0) return 'answered';
  return ward.without && statusPower(enemies[0], ward.without, now) > 0 ? 'answered' : 'working';
}

function passiveState({ when, unless }: Effect, { enemies }: FightRecord, now: number): RuleState {
  const boss = enemies[0];
  if (when?.if === 'self_below' && boss.hp * 100 >= boss.maxHp * when.hpPercent) return 'idle';
  return unless?.if === 'self_has' && statusPower(boss, unless.status, now) > 0 ? 'answered' : 'working';
}

/** Of a boss's rule, between turns: of its first ward, or with none, of its first passive. */
export function ruleState(id: BossRuleId, record: FightRecord, now: number): RuleState {
  const { wards, effects } = BOSS_RULES[id];
  if (!record.opened) return 'idle';
  if (wards) return wardState(wards[0], record, now);
  return effects ? passiveState(effects[0], record, now) : 'working';
}

// How the foe of any fight is named, pictured and described.
import type { SpriteFrame } from 'cc';
import type { BossRuleId } from '../../data/bossRules';
import type { Enemy } from '../../data/regions/region';
import { TRIBULATIONS } from '../../data/tribulations';
import { counterOf, type Encounter } from '../../rules/combat';
import { pictures } from '../shell/pictures';
import { enemyLines } from '../text/effects';
import { words } from '../text/words';
import type { Billing } from './staging';

export function foeKind({ stage, rank }: Billing): Enemy {
  return rank ? TRIBULATIONS[rank.foe] : stage.kind;
}

export function foeName({ stage, rank }: Billing): string {
  return words(rank ? `foe.${rank.foe}.name` : `enemy.${stage.enemy}.name`);
}

export function foePortrait({ stage, rank }: Billing): SpriteFrame | null {
  return rank ? pictures.tribulation(`portrait_${rank.foe}`) : pictures.enemyPortrait(stage.level.region, stage.enemy);
}

export function weaknessWords(billing: Billing): string {
  const { element } = foeKind(billing);
  return words('stage.weak_to', {
    element: words(`element.${element}`),
    counter: words(`element.${counterOf(element)}`),
  });
}

export function ruleNames(rules: readonly BossRuleId[]): string {
  return rules.map((id) => words(`rule.${id}.name`)).join(' · ');
}

/** The encounter has the last word on the rules: a rematch adds one. */
export function foeLines(billing: Billing, { bossRules }: Encounter): string[] {
  return enemyLines({ ...foeKind(billing), rules: bossRules });
}

// Skills, effects and bonuses are put into words from their table rows, so the screen cannot disagree with the rules.
import {
  BONUS_IDS,
  type Action,
  type Bonuses,
  type BonusId,
  type Condition,
  type Effect,
  type Perk,
} from '../../data/effects';
import type { Enemy } from '../../data/regions/region';
import type { TextKey } from '../../data/text';
import { empowered } from '../../rules/combat';
import { amount, duration, listed, words } from './words';

function actionWords(action: Action, bonusPercent: number): string {
  const target = 'target' in action ? words(`target.${action.target}`) : '';
  switch (action.kind) {
    case 'damage':
      return words('action.damage', { target, percent: empowered(action.attackPercent, bonusPercent) });
    case 'heal':
    case 'shield':
      return words(`action.${action.kind}`, { target, percent: empowered(action.hpPercent, bonusPercent) });
    case 'status':
      return words(`status.${action.status}`, { target, percent: action.percent, time: duration(action.durationMs) });
    case 'cleanse':
    case 'dispel':
      return words(`action.${action.kind}`, { target });
    case 'quicken':
      return words('action.quicken', { target, time: duration(action.ms) });
    case 'revive':
    case 'summon':
      return words(`action.${action.kind}`, { percent: action.hpPercent });
    case 'focus':
      return words('action.focus', { points: action.points });
  }
}

function actionsWords(actions: readonly Action[], bonusPercent = 0, joint: TextKey = 'effect.and'): string {
  const parts = actions.map((action) => actionWords(action, bonusPercent));
  return parts.reduce((first, second) => words(joint, { first, second }));
}

export function skillWords(actions: readonly Action[], bonusPercent: number): string {
  const sentence = actionsWords(actions, bonusPercent, 'effect.and_then');
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function occasionWords(occasion: string, when?: Condition): string {
  if (!when || when.if === 'always') return occasion;
  return words(`condition.${when.if}`, { occasion, percent: 'hpPercent' in when ? when.hpPercent : 0 });
}

export function effectWords({ on, when, chancePercent, ...effect }: Effect): string {
  let occasion = occasionWords(words(`trigger.${on}`), when);
  if (chancePercent !== undefined) occasion = words('effect.chance', { occasion, percent: chancePercent });
  return words('effect.sentence', { occasion, actions: actionsWords(effect.do) });
}

/** A line for the trick, and one for each effect. */
export function enemyLines({ trick, effects = [] }: Enemy): string[] {
  const lines = effects.map(effectWords);
  if (!trick) return lines;
  const occasion = occasionWords(words('effect.every', { time: duration(trick.cooldownMs) }), trick.when);
  return [words('effect.sentence', { occasion, actions: actionsWords(trick.do, 0, 'effect.and_below') }), ...lines];
}

/** 'Attack +12%'. */
export function bonusWords(id: BonusId, value: number): string {
  return words(`bonus.${id}`, { value: (value < 0 ? '-' : '+') + amount(Math.abs(value)) });
}

export function bonusLines(bonuses: Bonuses = {}): string[] {
  return BONUS_IDS.filter((id) => bonuses[id]).map((id) => bonusWords(id, bonuses[id] ?? 0));
}

/** The bonuses on one line, then a line for each effect. */
export function perkLines({ bonuses, effects = [], skill }: Perk): string[] {
  const changed = skill ? words('effect.skill', { actions: actionsWords(skill) }) : '';
  return [listed(bonusLines(bonuses)), ...effects.map(effectWords), changed].filter((line) => line !== '');
}

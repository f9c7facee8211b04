// Skills and tricks are put into words from their table rows, so the screen cannot disagree with the rules.
import type { Action, Skill } from '../../data/effects';
import { empowered } from '../../rules/road/skills';
import { duration, words } from './words';

function actionWords(action: Action, bonusPercent: number): string {
  const target = words(`target.${action.target}`);
  switch (action.kind) {
    case 'damage':
      return words('action.damage', { target, percent: empowered(action.attackPercent, bonusPercent) });
    case 'heal':
    case 'shield':
      return words(`action.${action.kind}`, { target, percent: empowered(action.hpPercent, bonusPercent) });
    case 'status':
      return words(`status.${action.status}`, { target, percent: action.percent, time: duration(action.durationMs) });
  }
}

function actionsWords(actions: readonly Action[], bonusPercent: number): string {
  const parts = actions.map((action) => actionWords(action, bonusPercent));
  return parts.reduce((first, second) => words('action.and', { first, second }));
}

export function skillWords(actions: readonly Action[], bonusPercent: number): string {
  const sentence = actionsWords(actions, bonusPercent);
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function trickWords(trick: Skill): string {
  const values = { actions: actionsWords(trick.do, 0), time: duration(trick.cooldownMs) };
  if (trick.when.if !== 'ally-below') return words('trick.timed', values);
  return words('trick.wounded', { ...values, percent: trick.when.hpPercent });
}

// Skills, effects and bonuses are put into words from their table rows, so the screen cannot disagree with the rules.
import { BOSS_RULES, type BossRuleId } from '../../data/bossRules';
import {
  BONUS_IDS,
  type Action,
  type Bonuses,
  type BonusId,
  type Condition,
  type Effect,
  type Perk,
} from '../../data/effects';
import { HEROES, type HeroId } from '../../data/heroes';
import { PAIRINGS, pairingsOf, partnersIn } from '../../data/pairings';
import { SKILL_STARS } from '../../data/recruit';
import type { Enemy } from '../../data/regions/region';
import type { StatusId } from '../../data/statuses';
import type { TextKey, TextValues } from '../../data/text';
import { empowered } from '../../rules/combat';
import { amount, duration, listed, words } from './words';

function statusName(id: StatusId): string {
  return words(`term.status.${id}`).split('\n')[0];
}

function actionWords(action: Action, bonusPercent: number): string {
  const target = 'target' in action ? words(`target.${action.target}`) : '';
  switch (action.kind) {
    case 'damage': {
      const blow = words('action.damage', { target, percent: empowered(action.attackPercent, bonusPercent) });
      return action.hits ? words('effect.hits', { action: blow, hits: action.hits }) : blow;
    }
    case 'maul':
    case 'sap':
      return words(`action.${action.kind}`, { target, percent: action.hpPercent });
    case 'burst':
      return words('action.burst', { target, status: statusName(action.status), times: action.times });
    case 'heal':
    case 'shield':
      return words(`action.${action.kind}`, { target, percent: empowered(action.hpPercent, bonusPercent) });
    case 'status': {
      const { status, percent, durationMs, doses } = action;
      const dose = words(`status.${status}`, { target, percent, time: duration(durationMs) });
      return doses ? words('effect.doses', { action: dose, doses }) : dose;
    }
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

export function actionsWords(actions: readonly Action[], bonusPercent = 0, joint: TextKey = 'effect.and'): string {
  const parts = actions.map((action) => actionWords(action, bonusPercent));
  return parts.reduce((first, second) => words(joint, { first, second }));
}

export function skillWords(actions: readonly Action[], bonusPercent: number): string {
  const sentence = actionsWords(actions, bonusPercent, 'effect.and_then');
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function occasionWords(occasion: string, when?: Condition): string {
  if (!when || when.if === 'always') return occasion;
  return words(`condition.${when.if}`, {
    occasion,
    percent: 'hpPercent' in when ? when.hpPercent : 0,
    status: 'status' in when ? statusName(when.status) : '',
  });
}

export function effectWords({ on, everyMs, when, chancePercent, ...effect }: Effect): string {
  const trigger = everyMs ? words('effect.every', { time: duration(everyMs) }) : words(`trigger.${on}`);
  let occasion = occasionWords(trigger, when);
  if (chancePercent !== undefined) occasion = words('effect.chance', { occasion, percent: chancePercent });
  return words('effect.sentence', { occasion, actions: actionsWords(effect.do) });
}

/** As the blanks of a line. Those whose names end in `Ms` are times. */
export function figureWords(figures: Readonly<Record<string, number>>): TextValues {
  const values: Record<string, string | number> = {};
  for (const name of Object.keys(figures)) values[name] = name.endsWith('Ms') ? duration(figures[name]) : figures[name];
  return values;
}

export function ruleWords(id: BossRuleId): string {
  return words(`rule.${id}.line`, figureWords(BOSS_RULES[id].figures));
}

/** A line for the trick, and one for each rule and each effect. */
export function enemyLines({ trick, rules = [], effects = [] }: Enemy): string[] {
  const lines = rules
    .map((id) => words('effect.sentence', { occasion: words(`rule.${id}.name`), actions: ruleWords(id) }))
    .concat(effects.map(effectWords));
  if (!trick) return lines;
  const occasion = occasionWords(words('effect.every', { time: duration(trick.cooldownMs) }), trick.when);
  return [words('effect.sentence', { occasion, actions: actionsWords(trick.do, 0, 'effect.and_below') }), ...lines];
}

/** His own pairing with its partners, and then those that he sets up. */
export function pairingLines(heroId: HeroId): string[] {
  const nameOf = (id: HeroId): string => words(`hero.${id}.name`);
  const pairings = pairingsOf(heroId);
  const lines = pairings
    .filter((id) => id === heroId)
    .map((id) =>
      words('effect.pairing', {
        name: words(`pairing.${id}.name`),
        effect: effectWords(PAIRINGS[id]),
        partners: listed(partnersIn(id).map(nameOf)),
      }),
    );
  const others = pairings
    .filter((id) => id !== heroId)
    .map((id) => words('effect.pairing_of', { hero: nameOf(id), name: words(`pairing.${id}.name`) }));
  return others.length > 0 ? lines.concat(words('effect.sets_up', { heroes: listed(others) })) : lines;
}

/** One for each of `SKILL_STARS`; none for the leader. */
export function starLines(heroId: HeroId, bonusPercent = 0): string[] {
  return HEROES[heroId].stars.map((action, index) =>
    words('effect.star', { stars: SKILL_STARS[index], action: actionWords(action, bonusPercent) }),
  );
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

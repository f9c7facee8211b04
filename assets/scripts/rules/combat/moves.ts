// Skills and effects as an arena reads them: sorted by occasion, with their sums done, and all laid out alike.
// They are chains and not lists: most are empty or one long, and setting up a loop would cost more than they do.
import type { Action, Condition, Target, Trigger, Ward } from '../../data/effects';
import { STATUSES } from '../../data/statuses';
import { percentOf } from '../core';
import type { Profile } from './profile';
import { statusRule, type StatusRule } from './statuses';

/** One action, and whatever follows it. */
export interface Move {
  readonly kind: Action['kind'];
  readonly target: Target;
  /** Its percentage, points or milliseconds. */
  readonly amount: number;
  /** The hits that it counts as, or the doses of its status that can be held. */
  readonly count: number;
  /** The status that it gives or bursts, how strongly, and for how long. */
  readonly status: StatusRule | undefined;
  readonly power: number;
  readonly durationMs: number;
  /** Who is to count as its giver, or -1 for whoever does it. */
  readonly giver: number;
  readonly ofSkill: boolean;
  /** What it is announced as: 'skill', 'pairing', or the id of a boss rule or a relic. */
  readonly origin: string | undefined;
  readonly next: Move | undefined;
}

export interface Passive {
  readonly everyMs: number | undefined;
  readonly chancePercent: number | undefined;
  readonly when: Condition | undefined;
  readonly unless: Condition | undefined;
  readonly isPairing: boolean;
  readonly move: Move | undefined;
  readonly next: Passive | undefined;
}

/** All that a fighter does besides striking. */
export interface Moves extends Readonly<Record<Trigger, Passive | undefined>> {
  readonly skill: Move | undefined;
  readonly cooldownMs: number;
  /** Nothing, for a skill that is cast whenever it is ready. */
  readonly castWhen: Condition | undefined;
  readonly windUpMs: number;
  /** The place of the ally whose casts are his cue, or -1. */
  readonly cuedBy: number;
  readonly wards: readonly Ward[];
  readonly isWarded: boolean;
}

/** An action's percentage, once the caster's skill bonus is added. */
export function empowered(percent: number, skillBonusPercent: number): number {
  return Math.floor((percent * (100 + skillBonusPercent)) / 100);
}

function amountOf(action: Action, skillBonusPercent: number): number {
  switch (action.kind) {
    case 'damage':
      return empowered(action.attackPercent, skillBonusPercent);
    case 'heal':
    case 'shield':
      return empowered(action.hpPercent, skillBonusPercent);
    case 'maul':
    case 'sap':
    case 'revive':
    case 'summon':
      return action.hpPercent;
    case 'burst':
      return action.times;
    case 'quicken':
      return action.ms;
    case 'focus':
      return action.points;
    case 'status':
    case 'cleanse':
    case 'dispel':
      return 0;
  }
}

function countOf(action: Action): number {
  if (action.kind === 'damage') return action.hits ?? 1;
  return action.kind === 'status' ? (action.doses ?? 1) : 1;
}

function statusPowerOf({ status, percent }: Extract<Action, { kind: 'status' }>, attack: number): number {
  return STATUSES[status].wounds ? percentOf(attack, percent) : percent;
}

/** A skill's damage, healing and shields grow with the skill bonus. A passive, which is given none, has its own. */
function chainOf(
  actions: readonly Action[],
  attack: number,
  origin?: string,
  skillBonusPercent?: number,
): Move | undefined {
  return actions.reduceRight<Move | undefined>(
    (next, action) => ({
      kind: action.kind,
      target: 'target' in action ? action.target : 'self',
      amount: amountOf(action, skillBonusPercent ?? 0),
      count: countOf(action),
      status: 'status' in action ? statusRule(action.status) : undefined,
      power: action.kind === 'status' ? statusPowerOf(action, attack) : 0,
      durationMs: action.kind === 'status' ? action.durationMs : 0,
      giver: action.kind === 'status' ? (action.giver ?? -1) : -1,
      ofSkill: skillBonusPercent !== undefined,
      origin,
      next,
    }),
    undefined,
  );
}

export function movesOf(
  profile: Pick<Profile, 'attack' | 'skill' | 'skillBonusPercent' | 'effects'>,
  wards: readonly Ward[] = [],
): Moves {
  const { attack, skill, skillBonusPercent, effects } = profile;
  const passivesOn = (trigger: Trigger): Passive | undefined =>
    effects.reduceRight<Passive | undefined>(
      (next, { on, everyMs, chancePercent, when, unless, isPairing = false, origin, do: actions }) =>
        on === trigger
          ? {
              everyMs,
              chancePercent,
              when,
              unless,
              isPairing,
              move: chainOf(actions, attack, isPairing ? 'pairing' : origin),
              next,
            }
          : next,
      undefined,
    );
  return {
    skill: skill && chainOf(skill.do, attack, 'skill', skillBonusPercent),
    cooldownMs: skill?.cooldownMs ?? 0,
    castWhen: skill?.when.if === 'always' ? undefined : skill?.when,
    windUpMs: skill?.windUpMs ?? 0,
    cuedBy: skill?.cuedBy ?? -1,
    wards,
    isWarded: wards.length > 0,
    fight_start: passivesOn('fight_start'),
    strike: passivesOn('strike'),
    crit: passivesOn('crit'),
    hit_taken: passivesOn('hit_taken'),
    kill: passivesOn('kill'),
    ally_fell: passivesOn('ally_fell'),
    cast: passivesOn('cast'),
    foe_cast: passivesOn('foe_cast'),
    shield_broken: passivesOn('shield_broken'),
    cut_short: passivesOn('cut_short'),
    second: passivesOn('second'),
    heavy_blow: passivesOn('heavy_blow'),
    sip: passivesOn('sip'),
  };
}

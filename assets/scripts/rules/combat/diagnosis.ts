// Why a fight is lost.
import type { BossRuleId } from '../../data/bossRules';
import { REHEARSAL } from '../../data/rehearsal';
import { percentOf } from '../core';
import { withoutRule, type Encounter } from './encounter';
import { isMostlyWiped, Rehearsal } from './rehearsal';

/** A rule that goes unanswered; or else bad luck, too little damage, or heroes who fall too soon. */
export type Finding = { kind: 'rule'; rule: BossRuleId } | { kind: 'luck' | 'damage' | 'endurance' };

/** Even a rule that is answered costs something, so the boss is given more HP in its place. */
function tradedForHp(encounter: Encounter, rule: BossRuleId): Encounter {
  const { terms } = encounter;
  const hp = percentOf(encounter.hp, REHEARSAL.blame.hpPercent);
  return withoutRule({ ...encounter, terms: terms && { ...terms, hp } }, rule);
}

/** It rehearses the fight, and then the same without each of the boss's rules in turn. */
export class Diagnosis {
  readonly rehearsal: Rehearsal;
  finding: Finding | undefined;
  private readonly suspects: { rule: BossRuleId; without: Rehearsal }[];

  constructor(rehearsal: Rehearsal) {
    const { matchup } = rehearsal;
    this.rehearsal = rehearsal;
    this.suspects = matchup.encounter.bossRules.map((rule) => ({
      rule,
      without: new Rehearsal({ ...matchup, encounter: tradedForHp(matchup.encounter, rule) }),
    }));
  }

  get isDone(): boolean {
    return this.finding !== undefined;
  }

  /** One slice of trials at most. */
  step(): void {
    const untried = this.suspects.find(({ without }) => without.trials < REHEARSAL.blame.trials)?.without;
    const next = this.rehearsal.trials < REHEARSAL.trials ? this.rehearsal : untried;
    if (next) next.run(REHEARSAL.sliceInFight);
    else this.finding = this.conclude();
  }

  private conclude(): Finding {
    const { chancePercent, score } = this.rehearsal;
    if (chancePercent >= REHEARSAL.blame.luckPercent) return { kind: 'luck' };
    const best = Math.max(score, ...this.suspects.map(({ without }) => without.score));
    const culprit = best > score ? this.suspects.find(({ without }) => without.score === best) : undefined;
    if (culprit) return { kind: 'rule', rule: culprit.rule };
    return { kind: isMostlyWiped(this.rehearsal) ? 'endurance' : 'damage' };
  }
}

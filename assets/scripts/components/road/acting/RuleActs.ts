import { BOSS_RULES, type BossRuleId } from '../../../data/bossRules';
import { HEROES } from '../../../data/heroes';
import { CAST_LANDS_MS, BLOW_LANDS_MS, RULE_LOOKS, type Answer } from '../../../data/visuals';
import { statusPower, type Place } from '../../../rules/combat';
import { words } from '../../text/words';
import { bears } from './RuleSigns';
import { BOSS, isAt, type Told, type Troupe } from './Troupe';

const GAPS_MS = { act: 450, turnAside: 500, answer: 1500, name: 20_000, answerName: 7000 };
const LANDS_MS = 200;

/** Acts out what a boss's rules do, and the moments at which they are answered. */
export class RuleActs {
  /** Who last cast a skill, and whom the boss last struck: a rule that feeds draws on him. */
  private lastHero: Place = { side: 'heroes', slot: 0 };

  constructor(private readonly troupe: Troupe) {}

  private get rules(): readonly BossRuleId[] {
    return this.troupe.staging?.encounter.bossRules ?? [];
  }

  /** The rule whose trick this one casts. */
  trickOf(by: Place): BossRuleId | undefined {
    return isAt(by, BOSS) ? this.rules.find((id) => BOSS_RULES[id].trick) : undefined;
  }

  noteCast({ by }: Told<'SkillCast'>): void {
    if (by.side === 'heroes') this.lastHero = by;
  }

  showWindUp({ by }: Told<'WindUpBegan'>): void {
    const id = this.trickOf(by);
    if (id) this.troupe.effects.above.call(words('battle.wind_up', { rule: words(`rule.${id}.name`) }), 'rule');
  }

  /** How long it is until that lands, if it is a rule's. */
  showAction({ by, to, kind, origin }: Told<'Acted'>): number | undefined {
    const { troupe } = this;
    const isMending = by.side === 'heroes' && origin === 'skill' && (kind === 'heal' || kind === 'shield');
    if (isMending) this.answer('mended', to, CAST_LANDS_MS);
    // A trick's own passive is what leaves the boss open once it is cut short.
    const id =
      origin === 'skill' ? this.trickOf(by) : this.rules.find((each) => each === origin && !BOSS_RULES[each].trick);
    if (!id) return undefined;
    if (troupe.effects.allows(`${id} ${to.side} ${String(to.slot)}`, GAPS_MS.act)) {
      troupe.play(RULE_LOOKS[id].acts, isAt(by, to) ? this.lastHero : by, to);
    }
    if (origin === id && troupe.effects.allows(id, GAPS_MS.name))
      troupe.effects.above.call(words(`rule.${id}.name`), 'rule');
    if (to.side === 'heroes') this.noteBearing(id, to);
    return LANDS_MS;
  }

  showDamage({ from, to, bySkill, isStrike, isWarded, isShielded }: Told<'DamageDealt'>): void {
    const { troupe } = this;
    if (isAt(from, BOSS) && isStrike) {
      this.lastHero = to;
      if (isShielded) this.answer('blocked', to, BLOW_LANDS_MS);
    }
    if (to.side === 'heroes') return;
    for (const id of this.rules.filter((each) => bears(each, to))) {
      const { turnsAside, answer } = RULE_LOOKS[id];
      if (isWarded && troupe.effects.allows(`${id} aside`, GAPS_MS.turnAside))
        troupe.play(turnsAside, from, to, BLOW_LANDS_MS);
      // Iron hide stops only strikes, so a skill has gone through it whatever else softened the blow.
      if (answer === 'pierced' && bySkill && (to.slot === 0 || !isWarded)) this.showAnswer(id, to, CAST_LANDS_MS);
    }
  }

  noteFall({ who }: Told<'FighterFell'>): void {
    const guards = this.troupe.staging?.enemies.slice(1) ?? [];
    if (who.side === 'enemies' && who.slot > 0 && guards.every(({ body }) => body.hp === 0))
      this.answer('cleared', BOSS, CAST_LANDS_MS);
  }

  /** Of whichever of the boss's rules are answered so. */
  answer(answer: Answer, on: Place, afterMs = 0): void {
    for (const id of this.rules) if (RULE_LOOKS[id].answer === answer) this.showAnswer(id, on, afterMs);
  }

  showAnswer(id: BossRuleId, on: Place, afterMs = 0): void {
    const { effects } = this.troupe;
    if (!effects.allows(`${id} answered ${String(on.slot)}`, GAPS_MS.answer)) return;
    this.troupe.play(RULE_LOOKS[id].answered, on, on, afterMs);
    if (!effects.allows(`${id} answered`, GAPS_MS.answerName)) return;
    effects.after(afterMs, () => effects.above.call(words(`rule.${id}.answered`), 'answer'));
  }

  private noteBearing(id: BossRuleId, on: Place): void {
    const { staging } = this.troupe;
    const body = this.troupe.fighterAt(on)?.body;
    if (!staging || !body || body.hp === 0) return;
    const { answer } = RULE_LOOKS[id];
    const isDrawn = answer === 'drawn' && statusPower(body, 'taunt', staging.clock.now) > 0;
    if (isDrawn || (answer === 'borne' && HEROES[staging.party[on.slot]].role === 'guardian'))
      this.showAnswer(id, on, LANDS_MS);
  }
}

// A fight in round numbers. Each hero has 1,000 HP and attack, and strikes each second.
// The boss has 100,000 HP, and strikes for 10 every two seconds. Luck is even, and nobody crits.
import type { Nature } from '../../../assets/scripts/data/beasts/traits';
import type { BossRuleId } from '../../../assets/scripts/data/bossRules';
import type { Action, Skill } from '../../../assets/scripts/data/effects';
import { USUAL_RULES } from '../../../assets/scripts/data/fightRules';
import {
  bossEncounter,
  enlist,
  enlistBeast,
  heroBody,
  movesOf,
  newTrial,
  playFight,
  type Profile,
} from '../../../assets/scripts/rules/combat';
import { combineBonuses, type Dice } from '../../../assets/scripts/rules/core';
import { loadedDice, only, type Timed } from '../scenario';

const PLAIN: Profile = {
  element: 'earth',
  maxHp: 1000,
  attack: 1000,
  defence: 0,
  attackSpeed: 1,
  critChancePercent: 0,
  critPercent: 200,
  skillBonusPercent: 0,
  skill: undefined,
  effects: [],
  bonuses: combineBonuses([]),
};

/** A hero who casts at 0.5 s, and not again. */
export function caster(actions: Action[], skill: Partial<Skill> = {}): Partial<Profile> {
  return { skill: { cooldownMs: 60_000, when: { if: 'always' }, do: actions, ...skill } };
}

/** Of earth, with no defence, and nothing of its own but the rules given. */
export function plainBoss(hp: number, attack: number, rules: BossRuleId[] = [], attackSpeed = 1) {
  const minion = { element: 'earth', defence: 0, attackSpeed } as const;
  return bossEncounter({ enemy: { ...minion, rules }, minion, hp, attack, defence: 0, chapter: 1, rules: USUAL_RULES });
}

export function ring(
  rules: BossRuleId[],
  heroes: Partial<Profile>[],
  untilMs: number,
  dice: Dice = loadedDice(0.5),
  beast?: Nature,
) {
  const encounter = plainBoss(100_000, 10, rules, 0.5);
  const party = heroes.map((own, slot) => {
    const profile = { ...PLAIN, ...own };
    const post = {
      side: 'heroes',
      slot,
      maxHp: profile.maxHp,
      body: heroBody(profile, 0),
      cooldown: { skillAt: 0 },
      ways: undefined,
    } as const;
    return enlist(profile, movesOf(profile), post);
  });
  const fight = newTrial(party, encounter, beast && enlistBeast(beast, party));
  const events: Timed[] = [];
  fight.emit = (event) => void events.push({ ...event, at: fight.clock.now });
  playFight(fight, encounter, dice, untilMs);
  return {
    events,
    fight,
    /** The heroes' blows, in order. */
    dealt: only('DamageDealt', events).flatMap(({ from, amount }) => (from.side === 'heroes' ? amount : [])),
    bossHp: fight.record.enemies[0].hp,
    heroHps: fight.record.heroes.map(({ hp }) => hp),
  };
}

import type { BossRuleId } from '../../../assets/scripts/data/bossRules';
import { USUAL_RULES } from '../../../assets/scripts/data/fightRules';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { bossEncounter, Diagnosis, Rehearsal } from '../../../assets/scripts/rules/combat';
import { imagine } from '../../../assets/scripts/rules/party';
import { gameAt } from '../scenario';

const DUMMY = { element: 'earth', defence: 0, attackSpeed: 1 } as const;

function findingOn(rules: BossRuleId[], { hp = 1e6, attack = 1, party = ['wukong'] as HeroId[] } = {}) {
  const enemy = { ...DUMMY, rules };
  const encounter = bossEncounter({ enemy, minion: DUMMY, hp, attack, defence: 0, chapter: 1, rules: USUAL_RULES });
  const diagnosis = new Diagnosis(new Rehearsal({ party, heroes: imagine(gameAt(), { party, level: 10 }), encounter }));
  while (!diagnosis.isDone) diagnosis.step();
  return diagnosis.finding;
}

it('blames the rule that goes unanswered, and not the one beside it that is answered', () => {
  // Wukong stuns, which cuts a wind-up short, but he burns nobody.
  expect(findingOn(['chant', 'frost'])).toEqual({ kind: 'rule', rule: 'frost' });
});

it('says that damage is short, once the rule is answered', () => {
  expect(findingOn(['iron_hide'], { party: ['tang_monk'] })).toEqual({ kind: 'rule', rule: 'iron_hide' });
  expect(findingOn(['drowsy'], { attack: 1e6 })).toEqual({ kind: 'endurance' });
  expect(findingOn([])).toEqual({ kind: 'damage' });
});

it('puts the loss of a fight that is mostly won down to luck', () => {
  expect(findingOn(['frost'], { hp: 10 })).toEqual({ kind: 'luck' });
});

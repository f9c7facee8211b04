import type { BossRuleId } from '../../../assets/scripts/data/bossRules';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { Diagnosis, Rehearsal } from '../../../assets/scripts/rules/combat';
import { imagine } from '../../../assets/scripts/rules/party';
import { gameAt } from '../scenario';
import { plainBoss } from './ring';

function findingOn(rules: BossRuleId[], { hp = 1e6, attack = 1, party = ['wukong'] as HeroId[] } = {}) {
  const encounter = plainBoss(hp, attack, rules);
  const diagnosis = new Diagnosis(new Rehearsal({ party, heroes: imagine(gameAt(), { party, level: 10 }), encounter }));
  while (!diagnosis.isDone) diagnosis.step();
  return diagnosis.finding;
}

it('blames the rule whose absence helps most', () => {
  // Nobody burns it, and it never gets down to the HP at which it would eat spells.
  expect(findingOn(['spite', 'frost'])).toEqual({ kind: 'rule', rule: 'frost' });
});

it('blames no rule for a party that falls before the rule can matter', () => {
  expect(findingOn(['drowsy'], { attack: 1e6, party: ['tang_monk'] })).toEqual({ kind: 'endurance' });
});

it('says that damage is short when time runs out', () => {
  expect(findingOn([])).toEqual({ kind: 'damage' });
});

it('puts the loss of a fight that is mostly won down to luck', () => {
  expect(findingOn(['frost'], { hp: 10 })).toEqual({ kind: 'luck' });
});

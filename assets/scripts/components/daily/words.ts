import type { FamilyId } from '../../data/daily/families';
import type { Prize } from '../../data/daily/prizes';
import { SINGLE_GOAL_PHRASES } from '../../data/text/daily/goals';
import { stageAt } from '../../rules/core';
import { STAGES_PER_REGION } from '../../rules/systems/daily';
import { prizeGold } from '../../rules/systems/income';
import { GlobalThis } from '../../state/GlobalThis';
import { stackWords } from '../text/stacks';
import { amount, stageWords, words } from '../text/words';

function hasSingleForm(key: string): key is keyof typeof SINGLE_GOAL_PHRASES {
  return key in SINGLE_GOAL_PHRASES;
}

/** What an achievement or a task asks for. */
export function goalWords(family: FamilyId, goal: number): string {
  if (family === 'stage') return words('goal.stage', { stage: stageWords(goal) });
  if (family === 'regions') {
    return words('goal.regions', { boss: words(`enemy.${stageAt(goal * STAGES_PER_REGION).enemy}.name`) });
  }
  const once = `goal.${family}.once`;
  return goal === 1 && hasSingleForm(once) ? words(once) : words(`goal.${family}`, { goal: amount(goal) });
}

export function prizeWords({ kind, count }: Prize): string {
  if (kind === 'income_minutes') return words('gold.amount', { amount: amount(prizeGold(GlobalThis.state, count)) });
  return kind === 'tickets' ? words('prize.tickets', { count }) : stackWords([{ item: kind, count }]);
}

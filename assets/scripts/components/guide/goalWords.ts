import { LESSONS, type LessonId } from '../../data/guide/lessons';
import type { TextKey } from '../../data/text';
import { INCOME } from '../../data/tuning';
import { stageAt } from '../../rules/core';
import type { Goal } from '../../rules/systems/guide';
import { nextStepWords } from '../base/baseWords';
import { amount, stageWords, words } from '../text/words';

const WHYS: Partial<Record<LessonId, TextKey>> = {
  gourd: 'guide.why.gourd',
  focus: 'guide.why.focus',
  field: 'guide.why.field',
};

/** What a goal's one line has no room for. Only a control with no page of its own to explain it has any. */
export function whyOf(goal: Goal): TextKey | undefined {
  return goal.kind === 'lesson' ? WHYS[goal.lesson] : undefined;
}

export function goalWords(goal: Goal): string {
  switch (goal.kind) {
    case 'lesson': {
      const { target, prize } = LESSONS[goal.lesson];
      return words(`lesson.${goal.lesson}`, { target, count: prize.count, percent: INCOME.heroPercent });
    }
    case 'unused':
      return words(`guide.unused.${goal.feature}`);
    case 'feature':
      return words('guide.feature', { stage: stageWords(goal.stage), name: words(`feature.${goal.feature}.name`) });
    case 'companion':
      return words('guide.companion', { stage: stageWords(goal.stage), name: words(`hero.${goal.heroId}.name`) });
    case 'boss':
      return words('guide.boss', { name: words(`enemy.${stageAt(goal.stage).enemy}.name`) });
    case 'regain':
      return words('guide.regain', { stage: stageWords(goal.stage) });
    case 'vow':
      return words('guide.vow', { name: words(`vow.${goal.vow}.name`), stage: stageWords(goal.stage) });
    case 'rebirth':
      return words('guide.rebirth', { merit: amount(goal.merit) });
    case 'story':
      return words('guide.story', { name: words(`quest.${goal.quest}.name`) });
    case 'act':
      return words('guide.act', { title: words(`story.act.${goal.act}.title`) });
    case 'wilds':
      return words(`wilds.goal.${goal.step}`);
    case 'base':
      return nextStepWords();
    default:
      return words(`guide.${goal.kind}`);
  }
}

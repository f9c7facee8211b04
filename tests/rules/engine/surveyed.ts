import type { Game } from '../../../assets/scripts/rules';
import { WallSurvey } from '../../../assets/scripts/rules/engine/survey';

export function surveyed({ state }: Game): WallSurvey {
  const survey = new WallSurvey(state);
  while (!survey.isDone) survey.step();
  return survey;
}

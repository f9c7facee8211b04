import type { Game } from '../../../../assets/scripts/rules';
import { SCRIPTURE_STAGE } from '../../../../assets/scripts/rules/core';
import type { Detour } from '../Tourist';

/** The ending then opens by itself. `ending.test.ts` looks at the story's other letter, and at the last page. */
function winScriptures({ state }: Game) {
  state.road.highestStage = SCRIPTURE_STAGE;
  state.ending.told = [];
  state.story.heard.push('returned');
}

export const ENDING_DETOURS: Detour[] = [[winScriptures, ['Next Next Next Next Next Next Next Previous Close']]];

import { BEAST_CHECKS } from './beasts';
import type { Case, Check } from './check';
import { DUEL_CHECKS } from './duel';
import { LAND_CHECKS } from './lands';
import { NUMBER_CHECKS } from './numbers';
import { PICTURE_CHECKS } from './pictures';
import { REACH_CHECKS } from './reach';
import { REFERENCE_CHECKS } from './references';
import { RELIC_CHECKS } from './relics';
import { STORY_CHECKS } from './story';
import { TEXT_CHECKS } from './texts';
import { VOW_CHECKS } from './vows';

const GROUPS: Record<string, Check[]> = {
  references: REFERENCE_CHECKS,
  reach: REACH_CHECKS,
  texts: TEXT_CHECKS,
  pictures: PICTURE_CHECKS,
  numbers: [...NUMBER_CHECKS, ...RELIC_CHECKS, ...VOW_CHECKS, ...BEAST_CHECKS, ...LAND_CHECKS],
  story: [...STORY_CHECKS, ...DUEL_CHECKS],
};

export const CHECKS = Object.entries(GROUPS).flatMap(([group, checks]) => checks.map((check) => ({ ...check, group })));

export interface Verdict {
  id: string;
  group: string;
  name: string;
  nameEn: string;
  cases: number;
  faults: string[];
}

/** One bad row can make the rules throw. That must not hide the check that names the row. */
function tryCases({ cases }: Check): Case[] {
  try {
    return cases();
  } catch (error) {
    return [[String(error), false]];
  }
}

export function verdictOn(check: (typeof CHECKS)[number]): Verdict {
  const { id, group, rule } = check;
  const cases = tryCases(check);
  const faults = new Set(cases.filter(([, passes]) => !passes).map(([where]) => where));
  return { id, group, name: rule[0], nameEn: rule[1], cases: cases.length, faults: [...faults] };
}

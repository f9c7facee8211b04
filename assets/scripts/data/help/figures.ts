// The numbers that the handbook quotes, taken from the tables so that it cannot disagree with them.
import { BY_LEVEL, RAIDS, WORK } from '../base/rates';
import { BREEDING } from '../beasts/breeding';
import { ROAD_BEAST } from '../beasts/road';
import { MERIT, NEW_LIFE } from '../boons';
import { SWEEP } from '../daily/sweep';
import { DAY_TRIAL, TRIAL_SCORE } from '../dayTrial';
import { CONDITION_PERCENT, DUEL, ROAD_BONUS } from '../duel/tuning';
import { USUAL_RULES } from '../fightRules';
import { DOWN, FOCUS, GOURD, LEADER_LEVELS } from '../leader';
import { LEVELS } from '../levels';
import { CORES_FOR_A_FIRST_WIN, INCENSE } from '../realms';
import { MOST_STARS, RECRUIT, STAR_PERK } from '../recruit';
import { REMATCH } from '../rematches';
import { STORY } from '../story/tuning';
import type { TermId } from '../text/help';
import { AWAY, BATTLE, INCOME, STAGES, TRAINING } from '../tuning';
import { ENHANCING } from '../warehouse';
import {
  BOX_SIZE,
  CODEX,
  DAY,
  HOTBAR_SLOTS,
  NEEDS,
  ROAMING,
  STAKES,
  TEAM_SIZE,
  TOP_BEAST_LEVEL,
  WANDERER,
} from '../wilds/tuning';

function byLevel([first, second, third]: readonly number[]): Record<string, number> {
  return { first, second, third };
}

/** A name that ends in `Ms` is shown as a length of time. */
export const FIGURES: Partial<Record<TermId, Readonly<Record<string, number>>>> = {
  'term.stage': { chapters: LEVELS.length, stages: STAGES.perChapter },
  'term.fight': { limitMs: BATTLE.limitMs, wipeMs: USUAL_RULES.wipeMs },
  'term.forecast': BATTLE,
  'term.wall': BATTLE,
  'term.hold': { ...BATTLE, lastPlain: STAGES.lastPlain },
  'term.gold': INCOME,
  'term.away': AWAY,
  'term.training': TRAINING,
  'term.knee': TRAINING,
  'term.share': { percent: TRAINING.firstSharePercent },
  'term.party': BATTLE,
  'term.stars': { ...STAR_PERK.bonuses, most: MOST_STARS },
  'term.recruit': { epic: RECRUIT.epicWithin, legend: RECRUIT.legendWithin },
  'term.bonus.attack': BATTLE,
  'term.bonus.crit': BATTLE,
  'term.bonus.critDamage': BATTLE,
  'term.power': TRAINING,
  'term.bonus.heavyBlow': FOCUS,
  'term.level': { ...LEADER_LEVELS.perk.bonuses, most: LEADER_LEVELS.most },
  'term.focus': FOCUS,
  'term.gourd': GOURD,
  'term.down': DOWN,
  'term.enhancing': { statPercent: ENHANCING.statPercent, mostLevels: ENHANCING.mostLevels },
  'term.core': { first: CORES_FOR_A_FIRST_WIN, swept: SWEEP.coresPerTicket },
  'term.incense': { ...INCENSE.perk.bonuses },
  'term.sweep': SWEEP,
  'term.rematch': REMATCH,
  'term.day_trial': DAY_TRIAL,
  'term.trial_score': TRIAL_SCORE,
  'term.trial_code': DAY_TRIAL,
  'term.rebirth': NEW_LIFE,
  'term.merit': MERIT,
  'term.defend': CONDITION_PERCENT,
  'term.shell': DUEL,
  'term.remedy': STORY,
  'term.story_level': { most: DUEL.mostLevel, percent: ROAD_BONUS.mostFromGear + ROAD_BONUS.mostFromStars },
  'term.belly': {
    full: NEEDS.fullBelly,
    everyMs: NEEDS.pulseMs * NEEDS.pulsesPerBellyPoint,
    starvingPercent: STAKES.starvingPercent,
  },
  'term.stamina': WANDERER,
  'term.hotbar': { slots: HOTBAR_SLOTS },
  'term.night': DAY,
  'term.team': { team: TEAM_SIZE, box: BOX_SIZE, level: TOP_BEAST_LEVEL },
  'term.land_boss': { returnsMs: ROAMING.bossReturnsMs },
  'term.codex': { tokens: CODEX.each.count, every: CODEX.milestoneEvery },
  'term.road_beast': ROAD_BEAST,
  'term.breeding': { broodMs: BREEDING.broodMs },
  'term.inheritance': { hybridPercent: BREEDING.hybridPercent },
  'term.shelter': byLevel(BY_LEVEL.workers),
  'term.pace': byLevel(BY_LEVEL.pacePercent),
  'term.tray': byLevel(BY_LEVEL.trayBatches),
  'term.meals': WORK,
  'term.sleep': WORK,
  'term.raid': RAIDS,
};

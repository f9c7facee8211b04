// No table could hold the right HP for every date. So the trial is sat once before it is set, and the boss is made as
// strong as the best party found can beat with the last mark: every mark can then be earned, on every day.
import { BOSS_RULES } from '../../../data/bossRules';
import { EXAMINER, TRIAL_MARKS } from '../../../data/dayTrial';
import type { HeroId } from '../../../data/heroes';
import { BATTLE } from '../../../data/tuning';
import { FairDice, percentOf, pick, type Dice } from '../../core';
import { lineupWith } from '../../party';
import { drawOn, rulesAt, type Draw } from './draw';
import { plainEntry, withPiece, type TrialEntry } from './entry';
import { marksFor, playEntry, scoreOf, withBoss, type DayTrial } from './fight';

/** One answer to each rule. Whoever answers a wind-up waits for it. */
function firstGuess(draw: Draw): TrialEntry {
  const rules = rulesAt(draw.chapter).map((id) => BOSS_RULES[id]);
  const isLent = (id: HeroId): boolean => draw.heroes.includes(id);
  const preferred = rules.flatMap(({ answers }) => answers.find(isLent) ?? []).concat(draw.heroes);
  const entry = plainEntry(
    draw,
    preferred.filter((id, at) => preferred.indexOf(id) === at),
  );
  for (const { trick, answers } of rules) {
    if (trick) for (const id of answers.filter(isLent)) entry.strategies[id] = 'wind_up';
  }
  return entry;
}

/** Each place in turn gets another hero, or every third time another piece. */
function changed(draw: Draw, entry: TrialEntry, turn: number, dice: Dice): TrialEntry {
  const place = turn % BATTLE.partySize;
  const other = <Id>(lent: readonly Id[], held: readonly Id[]): Id =>
    pick(
      dice,
      lent.filter((id) => id !== held[place]),
    );
  if (turn % 3 === 2) return withPiece(entry, other(draw.gear, entry.gear), place);
  return { ...entry, party: lineupWith(entry.party, other(draw.heroes, entry.party), place) };
}

/** `model` earns the last mark. The game never shows it. */
export function setTrial(day: number): { trial: DayTrial; model: TrialEntry } {
  const draw = drawOn(day);
  const dice = new FairDice(draw.seed);
  let best = firstGuess(draw);
  let set = { trial: withBoss(draw, EXAMINER.leastHp), model: best };
  let harder = set.trial;
  let bestScore = -1;
  for (let turn = 0; turn <= EXAMINER.changes; turn++) {
    const entry = turn === 0 ? best : changed(draw, best, turn, dice);
    const score = scoreOf(playEntry(harder, entry));
    if (score <= bestScore) continue;
    best = entry;
    for (bestScore = score; marksFor(bestScore) === TRIAL_MARKS.length; bestScore = scoreOf(playEntry(harder, best))) {
      set = { trial: harder, model: best };
      harder = withBoss(draw, percentOf(harder.encounter.hp, 100 + EXAMINER.stepPercent));
    }
  }
  return set;
}

/** Today's, and that of the last code to be read. */
const MOST_REMEMBERED = 2;
let remembered: DayTrial[] = [];

export function trialOn(day: number): DayTrial {
  const trial = remembered.find((each) => each.day === day) ?? setTrial(day).trial;
  remembered = [trial].concat(remembered.filter((each) => each !== trial)).slice(0, MOST_REMEMBERED);
  return trial;
}

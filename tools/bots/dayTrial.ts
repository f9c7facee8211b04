// The day's trial, as the bots sit it.
import { dispatch, plainEntry, trialOn, type Attempt, type Game, type TrialEntry } from '../../assets/scripts/rules';
import { hasWork } from '../../assets/scripts/rules/core';
import { lineupWith } from '../../assets/scripts/rules/party';
import {
  attempt,
  playEntry,
  scoreOf,
  trialRehearsal,
  withPiece,
  type DayTrial,
} from '../../assets/scripts/rules/systems/dayTrial';
import { improved, strategiesFor } from './tactics';

/** Every row that the screen lists for one place. */
function changesAt(trial: DayTrial, entry: TrialEntry, place: number): TrialEntry[] {
  return [
    ...trial.heroes.map((id) => ({ ...entry, party: lineupWith(entry.party, id, place) })),
    ...trial.gear.map((piece) => withPiece(entry, piece, place)),
    ...strategiesFor(entry, entry.party[place]).map((team) => ({ ...entry, ...team })),
  ];
}

/** Takes the best change at each place in turn, until none gains a point. */
export function polished(trial: DayTrial, start: TrialEntry): Attempt {
  let best = { entry: start, score: scoreOf(playEntry(trial, start)) };
  for (let before = -1; best.score > before;) {
    before = best.score;
    for (const place of start.party.keys()) {
      for (const entry of changesAt(trial, best.entry, place)) {
        const score = scoreOf(playEntry(trial, entry));
        if (score > best.score) best = { entry, score };
      }
    }
  }
  return attempt(trial, best.entry);
}

/** It starts from the first five heroes and from the last five, each as they are and as it would field them for any boss. */
export function expertAttempt(day: number): Attempt {
  const trial = trialOn(day);
  const attempts = [trial.heroes, [...trial.heroes].reverse()].flatMap((preferred) => {
    const start = plainEntry(trial, preferred);
    const team = improved((each) => trialRehearsal(trial, { ...start, ...each }).matchup, start, trial.heroes, 0);
    return [polished(trial, start), polished(trial, { ...start, ...team })];
  });
  return attempts.reduce((best, each) => (each.score > best.score ? each : best));
}

/** Once a day, with the party that the screen opens on. */
export function tryDayTrial(game: Game): void {
  const { day } = game.state.daily;
  if (hasWork(game, 'day_trial')) dispatch(game, { type: 'FightDayTrial', day, entry: plainEntry(trialOn(day)) });
}

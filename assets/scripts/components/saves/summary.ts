// What tells one save from another, in a few words.
import type { SummaryLine } from '../../data/saves';
import { MINUTE_MS } from '../../data/tuning';
import type { GameState, Save } from '../../rules';
import { amount, duration, stageWords, words } from '../text/words';

function bestStageWords({ road }: GameState): string {
  return road.highestStage === 0 ? words('saves.no_stage') : stageWords(road.highestStage);
}

function ageWords({ savedAt }: Save): string {
  const ageMs = Date.now() - savedAt;
  return ageMs < MINUTE_MS ? words('saves.just_now') : words('saves.ago', { time: duration(ageMs) });
}

export function placeAndAgeWords(save: Save): string {
  return words('backup.summary', { stage: bestStageWords(save.state), age: ageWords(save) });
}

export function summaryOf(save: Save): Record<SummaryLine, string> {
  const { state } = save;
  return {
    stage: bestStageWords(state),
    gold: amount(state.gold),
    heroes: String(state.party.length + state.bench.length),
    played: duration(state.now),
    saved: ageWords(save),
  };
}

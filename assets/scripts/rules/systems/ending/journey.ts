// The way west in figures.
import { HERO_IDS, LEADER, type HeroId } from '../../../data/heroes';
import { LEVELS } from '../../../data/levels';
import { REGION_IDS } from '../../../data/regions';
import { DAY_MS, STAGES } from '../../../data/tuning';
import { SCRIPTURE_STAGE, type Game, type GameState, type Stage } from '../../core';
import { idsOf } from '../../party';
import type { Journey } from './state';

function journeyNow(state: GameState): Journey {
  return {
    at: state.now,
    party: (state.fight.resting ?? idsOf(state.party)).slice(),
    heroes: state.party.length + state.bench.length,
    species: state.wilds.codex.length,
    totals: { ...state.totals },
  };
}

/** A released save may have won the scriptures long ago: its next new stage will do, or the reading of its ending. */
export function keepJourney({ state }: Game): void {
  if (state.road.highestStage >= SCRIPTURE_STAGE && !state.ending.journey) state.ending.journey = journeyNow(state);
}

export function countOrdeal({ state }: Game, { id, boss }: Stage): void {
  if (!boss || id > SCRIPTURE_STAGE) return;
  const { ordeals } = state.ending;
  for (const hero of state.party) ordeals[hero.id] = (ordeals[hero.id] ?? 0) + 1;
}

/** Until it is kept, it is the game as it stands. */
export function journeyOf(state: GameState): Journey {
  return state.ending.journey ?? journeyNow(state);
}

/** From 1, on the game's own clock. */
export function dayAt(time: number): number {
  return Math.floor(time / DAY_MS) + 1;
}

/** When a boss first fell, if the save knows. */
export function beatenAt({ road }: GameState, stage: number): number | undefined {
  return road.bossesBeatenAt[stage / STAGES.perChapter - 1];
}

/** From the fall of one boss to that of the next. */
function chapterSpans({ road }: GameState): number[] {
  return road.bossesBeatenAt.slice(0, LEVELS.length).map((at, index, all) => at - (all[index - 1] ?? 0));
}

/** The time spent in each region on the way west, with any lives that were begun again meanwhile. */
export function regionSpans(state: GameState): number[] {
  const spans = chapterSpans(state);
  return REGION_IDS.map((region) =>
    spans.reduce((sum, ms, index) => sum + (LEVELS[index].region === region ? ms : 0), 0),
  );
}

export function longestChapter(state: GameState): { chapter: number; ms: number } | undefined {
  const spans = chapterSpans(state);
  const ms = spans.reduce((most, each) => Math.max(most, each), 0);
  return ms > 0 ? { chapter: spans.indexOf(ms) + 1, ms } : undefined;
}

/** The leader is at every one. */
export function ordealsCounted({ ending }: GameState): number {
  return ending.ordeals[LEADER] ?? 0;
}

/** The companions who were at the most first wins over a boss, the most first. */
export function favourites({ ending }: GameState): { id: HeroId; ordeals: number }[] {
  return HERO_IDS.map((id, order) => ({ id, order, ordeals: ending.ordeals[id] ?? 0 }))
    .filter(({ id, ordeals }) => id !== LEADER && ordeals > 0)
    .sort((a, b) => b.ordeals - a.ordeals || a.order - b.order)
    .map(({ id, ordeals }) => ({ id, ordeals }));
}

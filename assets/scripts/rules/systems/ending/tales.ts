// Which of the two tales are won, and which are still to be told. The road waits for neither.
import { LAST_STAGE, SCRIPTURE_STAGE, type Game, type GameState, type Refusal } from '../../core';
import { keepJourney } from './journey';
import { TALE_IDS, type TaleId } from './state';

const WON_AT: Record<TaleId, number> = { scriptures: SCRIPTURE_STAGE, home: LAST_STAGE };

export function talesWon({ road }: GameState): TaleId[] {
  return TALE_IDS.filter((tale) => road.highestStage >= WON_AT[tale]);
}

export function talesUntold(state: GameState): TaleId[] {
  return talesWon(state).filter((tale) => !state.ending.told.includes(tale));
}

export function closeTales(game: Game): Refusal | undefined {
  const { state } = game;
  const won = talesWon(state);
  if (won.length === 0) return { reason: 'feature_closed', feature: 'ending' };
  keepJourney(game);
  state.ending.told = won;
}

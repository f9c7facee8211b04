import type { RelicId } from '../../assets/scripts/data/relics';
import { dispatch, type Game } from '../../assets/scripts/rules';
import {
  bossesAhead,
  heldAfter,
  isSatchelFull,
  leastFavoured,
  levelInDoubt,
} from '../../assets/scripts/rules/systems/relics';
import { meanPace, type Effort } from './relicWorth';

const GLANCE: Effort = { steps: 5, trials: 3 };

/** The one-tap button. */
export function pickRelics(game: Game): void {
  if (game.state.relics.offer.length > 0) dispatch(game, { type: 'PickRecommendedRelics' });
}

/** It rehearses each of an offer against the bosses ahead. With no room, it trades only for the better. */
export function chooseRelics(game: Game): void {
  const { relics } = game.state;
  if (relics.offer.length === 0) return;
  const doubts = bossesAhead(game.state).map((stage) => ({ stage, level: levelInDoubt(game, stage) }));
  const paceWith = (held: RelicId[]): number => meanPace(game, held, doubts, GLANCE);
  while (relics.offer.length > 0) {
    const replacing = isSatchelFull(game) ? leastFavoured(game) : undefined;
    const paces = relics.offer.map((id) => paceWith(heldAfter(relics.held, id, replacing)));
    const best = Math.max(...paces);
    const relic = relics.offer[paces.indexOf(best)];
    const isWorse = replacing && best <= paceWith(relics.held);
    if (dispatch(game, isWorse ? { type: 'PassOffer' } : { type: 'PickRelic', relic, replacing })) return;
  }
}

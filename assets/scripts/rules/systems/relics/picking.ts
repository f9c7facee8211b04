import { RELIC_RULES, type RelicId } from '../../../data/relics';
import { modifierOf, type Game, type Refusal } from '../../core';
import { refit } from '../../party';
import { restartFight } from '../road';
import { leastFavoured, recommendedRelic } from './favour';
import { drawOffer, isOfferDue } from './offers';
import { newRelicState } from './state';

export function mostRelics(game: Readonly<Game>): number {
  return RELIC_RULES.held + modifierOf(game, 'relicPicks');
}

/** Then a relic is taken only in place of another. */
export function isSatchelFull(game: Readonly<Game>): boolean {
  return game.state.relics.held.length >= mostRelics(game);
}

/** From the offer that waits. Each `relicPicks` makes it two in one more of a life's first regions. */
export function picksLeft(game: Readonly<Game>): number {
  const { offer, settled } = game.state.relics;
  return offer.length === RELIC_RULES.offered && settled < modifierOf(game, 'relicPicks') ? 2 : 1;
}

/** A stage's fight cannot go on under other rules than it began with. */
function bringToBear(game: Game): void {
  const { life, state } = game;
  refit(game);
  if (game.life !== life && !state.fight.bout) restartFight(game);
}

function settle(game: Game): void {
  const { state } = game;
  state.relics.offer = [];
  state.relics.settled += 1;
  while (isOfferDue(state)) drawOffer(game);
}

export function heldAfter(held: readonly RelicId[], relic: RelicId, replacing?: RelicId): RelicId[] {
  return held.filter((id) => id !== replacing).concat(relic);
}

export function pickRelic(game: Game, relic: RelicId, replacing?: RelicId): Refusal | undefined {
  const { relics, totals } = game.state;
  if (relics.offer.length === 0) return { reason: 'no_offer' };
  if (!relics.offer.includes(relic)) return { reason: 'not_offered' };
  if (replacing && !relics.held.includes(replacing)) return { reason: 'relic_not_held' };
  if (isSatchelFull(game) !== Boolean(replacing)) return { reason: replacing ? 'room_for_relic' : 'relics_full' };

  relics.held = heldAfter(relics.held, relic, replacing);
  totals.relicsPicked += 1;
  if (picksLeft(game) > 1) relics.offer = relics.offer.filter((id) => id !== relic);
  else settle(game);
  bringToBear(game);
  game.emit?.({ type: 'RelicPicked', relic });
}

export function passOffer(game: Game): Refusal | undefined {
  if (game.state.relics.offer.length === 0) return { reason: 'no_offer' };
  settle(game);
  game.emit?.({ type: 'OfferPassed' });
}

/** Settles every offer that waits, by the rule of thumb. */
export function pickRecommended(game: Game): Refusal | undefined {
  const { relics } = game.state;
  if (relics.offer.length === 0) return { reason: 'no_offer' };
  while (relics.offer.length > 0) {
    const replacing = isSatchelFull(game) ? leastFavoured(game) : undefined;
    const relic = recommendedRelic(game, replacing);
    if (relic) pickRelic(game, relic, replacing);
    else passOffer(game);
  }
}

/** The stream goes on, so the new life has other offers. */
export function giveRelicsBack(game: Game): void {
  Object.assign(game.state.relics, newRelicState());
  bringToBear(game);
}

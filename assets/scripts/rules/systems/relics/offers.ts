// Which relics are open, and when three of them are offered.
import { RELIC_IDS, RELIC_RULES, RELICS, type RelicId } from '../../../data/relics';
import { drawBelow, isOpen, LAST_STAGE, type Game, type GameState } from '../../core';

/** Each best stage at which some open, in order. */
const OPENING_STAGES: readonly number[] = RELIC_IDS.map((id) => RELICS[id].opensAtStage).filter(
  (stage, at, stages) => stages.indexOf(stage) === at,
);

export function openRelics({ road }: GameState): RelicId[] {
  return RELIC_IDS.filter((id) => RELICS[id].opensAtStage <= road.highestStage);
}

export function relicsOpeningAt(stage: number): RelicId[] {
  return RELIC_IDS.filter((id) => RELICS[id].opensAtStage === stage);
}

/** Nothing, once all are open. */
export function moreRelicsAt({ road }: GameState): number | undefined {
  return OPENING_STAGES.find((stage) => stage > road.highestStage);
}

/** Of the last that opened. The first lot is not new: there is nothing to tell it from. */
export function isNewRelic({ road }: GameState, id: RelicId): boolean {
  const latest = OPENING_STAGES.filter((stage) => stage <= road.highestStage).pop();
  return RELICS[id].opensAtStage === latest && latest !== OPENING_STAGES[0];
}

/** A life begins in the first, and enters another by clearing its first stage. */
function regionsEntered({ road }: GameState): number {
  return Math.max(Math.ceil(road.reached / RELIC_RULES.stagesPerOffer), 1);
}

export function waitingOffers(state: GameState): number {
  return isOpen(state, 'relics') ? Math.max(regionsEntered(state) - state.relics.settled, 0) : 0;
}

/** The stage whose clearing brings one more offer. Nothing, in the last region. */
export function nextOfferAt(state: GameState): number | undefined {
  const stage = regionsEntered(state) * RELIC_RULES.stagesPerOffer + 1;
  return stage <= LAST_STAGE ? stage : undefined;
}

export function isOfferDue(state: GameState): boolean {
  return state.relics.offer.length === 0 && waitingOffers(state) > 0;
}

/** With nothing left to offer, the region goes without. */
export function drawOffer(game: Game): void {
  const { relics } = game.state;
  const pool = openRelics(game.state).filter((id) => !relics.held.includes(id));
  while (relics.offer.length < RELIC_RULES.offered && pool.length > 0) {
    relics.offer.push(pool.splice(drawBelow(game, 'relics', pool.length), 1)[0]);
  }
  if (relics.offer.length === 0) relics.settled += 1;
  game.emit?.({ type: 'RelicsOffered' });
}

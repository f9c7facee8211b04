import { EAST_LEVELS } from '../../data/east/levels';
import { EAST_REALM_IDS } from '../../data/east/realms';
import { LEADER, type HeroId } from '../../data/heroes';
import { LAST_STAGE, SCRIPTURE_STAGE, type GameState } from '../../rules/core';
import { idsOf } from '../../rules/party';
import { beatenAt, dayAt, journeyOf } from '../../rules/systems/ending';
import { amount, stageWords, words } from '../text/words';
import type { SceneId } from './pages';

const MASTER: HeroId = 'tang_monk';
const LONGEST_IN_FULL = 10_000_000;

/** Those who won the scriptures; and at home, those who are in the party now. */
export function partyOn(state: GameState, scene: SceneId): HeroId[] {
  return scene === 'home' ? idsOf(state.party) : journeyOf(state).party;
}

/** The leader goes first, and the master is there whether he fought or not. */
export function castOf(party: readonly HeroId[]): HeroId[] {
  return [LEADER, MASTER].concat(companionsIn(party));
}

function companionsIn(party: readonly HeroId[]): HeroId[] {
  return party.filter((id) => id !== LEADER && id !== MASTER);
}

export function dayOfWinning(state: GameState, stage: number): number {
  return dayAt(beatenAt(state, stage) ?? (stage === SCRIPTURE_STAGE ? journeyOf(state).at : state.now));
}

/** A figure of one's own is worth every digit, while it fits. */
export function inFull(count: number): string {
  return count < LONGEST_IN_FULL ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : amount(count);
}

export function taleWords(state: GameState, scene: Exclude<SceneId, 'titles'>): string {
  const companions = companionsIn(partyOn(state, scene));
  // With no companion in the party, the parts fall to the one who is always blamed.
  const name = (place: number): string => words(`hero.${companions[place % companions.length] ?? 'bajie'}.name`);
  const { wins, losses } = journeyOf(state).totals;
  return words(`ending.${scene}`, {
    first: name(0),
    second: name(1),
    last: name(companions.length - 1),
    days: dayOfWinning(state, scene === 'home' ? LAST_STAGE : SCRIPTURE_STAGE),
    fights: inFull(wins + losses),
    chapters: EAST_LEVELS.length,
    realms: EAST_REALM_IDS.length,
    end: stageWords(LAST_STAGE),
  });
}

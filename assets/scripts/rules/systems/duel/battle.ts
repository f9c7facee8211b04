// How a battle starts and ends, and what it pays.
import { ENCOUNTERS, type EncounterId } from '../../../data/duel/encounters';
import { FOES, type FoeId } from '../../../data/duel/foes';
import { REMEDY_IDS } from '../../../data/duel/remedies';
import { BOUNTIES } from '../../../data/duel/tuning';
import { rolls, type Game } from '../../core';
import { addItem, changeGold, refit } from '../../party';
import { openingConditions } from './knacks';
import { addExp, keepWounds, partyUnits, restParty } from './party';
import { goldFor } from './prices';
import type { Duel, Outcome, Unit } from './state';
import { newUnit, turnOrder } from './units';

export function isBossFight(encounter: EncounterId): boolean {
  return FOES[ENCOUNTERS[encounter].foes[0]].rank === 'boss';
}

export function encounterExp(encounter: EncounterId): number {
  return ENCOUNTERS[encounter].foes.reduce((sum, id) => sum + FOES[id].exp, 0);
}

function bountyOf(encounter: EncounterId): number {
  return ENCOUNTERS[encounter].foes.reduce((sum, id) => sum + BOUNTIES[FOES[id].rank ?? 'minion'], 0);
}

function foeUnit(id: FoeId): Unit {
  const { stats, gift } = FOES[id];
  return { ...newUnit(stats), heard: gift === 'six_ears' ? [] : null };
}

export function startDuel(game: Game, encounter: EncounterId): void {
  const { duel } = game.state;
  const party = partyUnits(game.state).map((unit) => ({ ...unit, conditions: openingConditions(unit) }));
  const field = { units: party.concat(ENCOUNTERS[encounter].foes.map(foeUnit)), guise: null };
  duel.battle = {
    ...field,
    encounter,
    queue: turnOrder(field),
    used: {},
    outcome: null,
    before: duel.party.map(({ level, exp }) => ({ level, exp })),
    gold: 0,
    loot: [],
  };
  // Auto does not heed a boss's warnings, so the player gets the first word.
  if (isBossFight(encounter)) duel.auto = false;
  game.emit?.({ type: 'DuelChanged' });
}

function reward(game: Game, duel: Duel): void {
  const { state } = game;
  const { encounter, units } = duel;
  keepWounds(state, units);
  state.duel.party.forEach((member, slot) => {
    if (units[slot].hp > 0) addExp(member, encounterExp(encounter));
  });
  refit(game);
  duel.gold = goldFor(state, bountyOf(encounter));
  changeGold(game, duel.gold);
  const drops = ENCOUNTERS[encounter].foes.flatMap((id) => {
    const { drop } = FOES[id];
    return drop && rolls(game, 'story', drop[1]) ? [drop[0]] : [];
  });
  const stacks = REMEDY_IDS.map((item) => ({ item, count: drops.filter((drop) => drop === item).length }));
  duel.loot = stacks.filter(({ count }) => count > 0);
  for (const stack of duel.loot) addItem(game, stack);
}

function makeGood(game: Game, { used }: Duel): void {
  restParty(game);
  for (const item of REMEDY_IDS) addItem(game, { item, count: used[item] ?? 0 });
}

/** Everything is settled here, with the last blow, so that the result screen only shows it. */
export function finish(game: Game, duel: Duel, outcome: Outcome): void {
  duel.outcome = outcome;
  duel.queue = [];
  if (outcome === 'won') reward(game, duel);
  else makeGood(game, duel);
}

export function closeDuel(game: Game): void {
  game.state.duel.battle = null;
  game.emit?.({ type: 'DuelChanged' });
}

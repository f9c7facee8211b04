// The species that the player has ever had: each pays once, and adds to the party on the road.
import type { Stack } from '../../../data/items';
import type { SpeciesId } from '../../../data/wilds/species';
import { CODEX, PERK_PER_SPECIES } from '../../../data/wilds/tuning';
import { timesPerk, type Game, type GameState, type Source } from '../../core';
import { addItem, refit } from '../../party';

/** What the codex pays for its `count`th species. */
export function codexPrize(count: number): Stack[] {
  const milestones = count / CODEX.milestoneEvery;
  return Number.isInteger(milestones) ? [CODEX.each, { item: CODEX.milestoneItem, count: milestones }] : [CODEX.each];
}

/** What it pays: nothing, unless the species is new. */
export function enterInCodex(game: Game, species: SpeciesId): Stack[] {
  const { codex } = game.state.wilds;
  if (codex.includes(species)) return [];
  const prize = codexPrize(codex.push(species));
  refit(game);
  for (const stack of prize) addItem(game, stack);
  return prize;
}

export function codexSources({ wilds: { codex } }: GameState): Source[] {
  return codex.length > 0
    ? [{ kind: 'codex', name: 'source.codex', perk: timesPerk(PERK_PER_SPECIES, codex.length) }]
    : [];
}

// A tier is fought at once, as a series of fights.
import { STRATEGY_IDS } from '../../../data/effects';
import { HERO_IDS } from '../../../data/heroes';
import { REMATCH } from '../../../data/rematches';
import { Rehearsal } from '../../combat';
import { drawBelow, SEEDS, unlessOpen, type Game, type GameState, type Refusal } from '../../core';
import { beastRefusal, lineupRefusal } from '../../party';
import { rematchMatchup, type Build } from './matchups';
import { isBeaten, nextRematch } from './tiers';

/** The chance of a tier, from that of one fight. */
export function seriesChancePercent(fightPercent: number): number {
  const chance = (wins: number, fights: number): number => {
    if (wins === 0 || wins > fights) return wins === 0 ? 100 : 0;
    return (fightPercent * chance(wins - 1, fights - 1) + (100 - fightPercent) * chance(wins, fights - 1)) / 100;
  };
  return chance(REMATCH.wins, REMATCH.fights);
}

function buildRefusal(state: GameState, { party, strategies = {} }: Build): Refusal | undefined {
  const chosen = HERO_IDS.flatMap((id) => strategies[id] ?? []);
  if (chosen.some((strategy) => !STRATEGY_IDS.includes(strategy))) return { reason: 'no_such_strategy' };
  return party && lineupRefusal(state, party);
}

/** Fights the boss's next tier, won or lost. The party on the road stays as it is, and fights on. */
export function fightRematch(game: Game, chapter: number, build: Build): Refusal | undefined {
  const { state } = game;
  const refusal = unlessOpen(state, 'rematch') ?? buildRefusal(state, build) ?? beastRefusal(game, build.beast ?? null);
  if (refusal) return refusal;
  const rematch = nextRematch(state, chapter);
  if (!rematch) return { reason: isBeaten(state, chapter) ? 'no_tier_left' : 'boss_unbeaten' };

  const seed = drawBelow(game, 'rematch', SEEDS);
  const series = new Rehearsal(rematchMatchup(game, rematch, build), seed);
  if (series.winsAtLeast(REMATCH.wins, REMATCH.fights)) state.rematchTiers[chapter - 1] = rematch.tier;
  game.emit?.({ type: 'RematchFought', ...rematch, wins: series.wins, losses: series.trials - series.wins, seed });
}

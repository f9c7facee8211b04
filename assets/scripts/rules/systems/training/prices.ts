import { TRAINING } from '../../../data/tuning';
import { modifierOf, percentOf, type Game } from '../../core';

/** By knee: the prices from there on. Each rounds down from the last, so there is no closed form. */
const ladders = new Map<number, number[]>();

function plainCost(level: number): number {
  return TRAINING.baseCost + level * level;
}

/** Of the level after `level`. */
export function trainingCost(level: number, knee: number): number {
  if (level <= knee) return plainCost(level);
  let ladder = ladders.get(knee);
  if (!ladder) ladders.set(knee, (ladder = [plainCost(knee)]));
  while (ladder.length <= level - knee)
    ladder.push(percentOf(ladder[ladder.length - 1], 100 + TRAINING.pastKneePercent));
  return ladder[level - knee];
}

/** How much dearer the knee makes the level after `level`. */
export function timesPlainCost(level: number, knee: number): number {
  return trainingCost(level, knee) / plainCost(level);
}

export function kneeOf(game: Readonly<Game>): number {
  return modifierOf(game, 'knee');
}

/** What it would cost to train everyone back to where they are. */
export function retrainingCost(game: Readonly<Game>, fromLevel: number): number {
  const knee = kneeOf(game);
  let cost = 0;
  for (const hero of game.state.party)
    for (let level = fromLevel; level < hero.level; level++) cost += trainingCost(level, knee);
  return cost;
}

import { newTrial, playFight, type Fight, type Outcome } from '../../combat';
import { FairDice, percentOf, type Game } from '../../core';
import { stageEncounter } from './encounters';

/** How the party would fare at a stage, with so much of each cooldown left. It changes nothing. */
export function fightTrial(
  { state, heroes }: Readonly<Game>,
  stage: number,
  cooldownPercent: number,
  seed: number,
  emit?: Fight['emit'],
): Outcome | undefined {
  const encounter = stageEncounter(state.road, stage);
  const fight = newTrial(heroes, encounter);
  for (const { cooldown, moves } of fight.heroes) cooldown.skillAt = percentOf(moves.cooldownMs, cooldownPercent);
  fight.emit = emit;
  return playFight(fight, encounter, new FairDice(seed), Infinity);
}

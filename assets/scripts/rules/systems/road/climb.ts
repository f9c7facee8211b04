// The quick climb: a later life does not fight the stages that it would win at a blow.
import { NEW_LIFE } from '../../../data/boons';
import { baseDamage, LEAST_LUCK, type Encounter } from '../../combat';
import { stageAt, type Game } from '../../core';
import { earn } from '../../party';
import { stageEncounter } from './encounters';
import { stageGold } from './rewards';

/** By someone's plain strike, at its weakest. */
function fallsAtABlow({ heroes }: Readonly<Game>, { foes, hp, bossRules }: Encounter): boolean {
  const { defence } = foes[0].breed.profile;
  const needed = bossRules.length > 0 ? hp * NEW_LIFE.ruledBossTimes : hp;
  return heroes.some(({ attack }) => baseDamage(attack, defence, LEAST_LUCK, false) >= needed);
}

/** Only ground that an earlier life has covered, and this one has not. */
function canSkip(game: Readonly<Game>): boolean {
  const { road } = game.state;
  if (road.holding || road.stage <= road.reached || road.stage >= road.highestStage) return false;
  return fallsAtABlow(game, stageEncounter(road, game.life, road.stage));
}

/** Between two fights. Each stage pays its gold and EXP, but drops nothing. */
export function climb(game: Game): void {
  const { road, totals } = game.state;
  const from = road.stage;
  let gold = 0;
  while (canSkip(game)) {
    const stage = stageAt(road.stage);
    road.reached = road.stage;
    road.stage += 1;
    road.wall = null;
    gold += stageGold(game, stage);
    game.hooks.onWin.forEach((hook) => hook(game, stage, 'skipped'));
  }
  const stages = road.stage - from;
  if (stages === 0) return;
  totals.stagesSkipped += stages;
  earn(game, 'battleGold', gold);
  game.emit?.({ type: 'StagesSkipped', stages, gold });
  game.emit?.({ type: 'RoadChanged' });
}

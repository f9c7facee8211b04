import type { Condition } from '../../data/effects';
import type { Game } from '../game';
import { alliesOf, countStanding, foesOf, stageHp, type Fighter } from './fighters';
import { stageAt } from './stages';

export function isBelow({ body, maxHp }: Fighter, hpPercent: number): boolean {
  return body.hp > 0 && body.hp * 100 < maxHp * hpPercent;
}

function anyBelow(fighters: readonly Fighter[], hpPercent: number): boolean {
  for (const fighter of fighters) if (isBelow(fighter, hpPercent)) return true;
  return false;
}

/** A condition may read HP but never the time: it is checked only when something happens. */
export function holds(game: Game, owner: Fighter, condition: Condition): boolean {
  if (condition.if === 'always') return true;
  const { fight } = game.state;
  const stage = stageAt(fight.stage);
  switch (condition.if) {
    case 'boss':
      return stage.boss;
    case 'self-below':
      return isBelow(owner, condition.hpPercent);
    case 'ally-below':
      return anyBelow(alliesOf(game, owner), condition.hpPercent);
    case 'foe-below':
      return anyBelow(foesOf(game, owner), condition.hpPercent);
    case 'pack-above':
      return countStanding(game.enemies) > 1 && stageHp(fight) * 100 > stage.hp * condition.hpPercent;
    case 'no-boss-below':
      return !stage.boss || stageHp(fight) * 100 > stage.hp * condition.hpPercent;
  }
}

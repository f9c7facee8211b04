import type { Target } from '../../data/effects';
import type { Game } from '../game';
import { draw } from '../random';
import { alliesOf, countStanding, foesOf, type Fighter } from './fighters';

/** Heroes gang up on the first enemy standing. Enemies pick any hero standing. */
export function pickFoe(game: Game, attacker: Fighter): Fighter | undefined {
  const foes = foesOf(game, attacker);
  let skip = attacker.side === 'heroes' ? 0 : Math.floor(draw(game.state.random, 'combat') * countStanding(foes));
  for (const foe of foes) {
    if (foe.body.hp === 0) continue;
    if (skip === 0) return foe;
    skip -= 1;
  }
}

export function pickTargets(game: Game, caster: Fighter, target: Target): Fighter[] {
  switch (target) {
    case 'self':
      return [caster];
    case 'allies':
      return alliesOf(game, caster).filter(({ body }) => body.hp > 0);
    case 'foes':
      return foesOf(game, caster).filter(({ body }) => body.hp > 0);
    case 'foe': {
      const foe = pickFoe(game, caster);
      return foe ? [foe] : [];
    }
  }
}

import type { Target } from '../../data/effects';
import type { Game } from '../game';
import { draw } from '../random';
import { alliesOf, countStanding, foesOf, type Fighter } from './fighters';
import { stageAt } from './stages';
import { statusPower } from './statuses';

/**
 * Whoever taunts. Or else heroes gang up on the first enemy standing, minions first; and enemies pick any hero.
 * `fallen` is one who may be picked although he is down.
 */
export function pickFoe(game: Game, attacker: Fighter, fallen?: Fighter): Fighter | undefined {
  const { fight, random, now } = game.state;
  const foes = foesOf(game, attacker);
  for (const foe of foes) if (foe.body.hp > 0 && statusPower(foe.body, 'taunt', now) > 0) return foe;

  const byHero = attacker.side === 'heroes';
  const first = byHero && foes.length > 1 && stageAt(fight.stage).boss ? 1 : 0;
  let skip = byHero ? 0 : Math.floor(draw(random, 'combat') * (countStanding(foes) + (fallen ? 1 : 0)));
  for (let index = first; index < first + foes.length; index++) {
    const foe = foes[index % foes.length];
    if (foe.body.hp === 0 && foe !== fallen) continue;
    if (skip === 0) return foe;
    skip -= 1;
  }
}

function standing(fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter(({ body }) => body.hp > 0);
}

function weakest(fighters: readonly Fighter[]): Fighter[] {
  const share = ({ body, maxHp }: Fighter): number => body.hp / maxHp;
  return standing(fighters)
    .sort((a, b) => share(a) - share(b) || a.slot - b.slot)
    .slice(0, 1);
}

/** Only those who are standing. */
export function pickTargets(game: Game, caster: Fighter, target: Exclude<Target, 'foe'>): Fighter[] {
  switch (target) {
    case 'self':
      return standing([caster]);
    case 'allies':
      return standing(alliesOf(game, caster));
    case 'weakest_ally':
      return weakest(alliesOf(game, caster));
    case 'foes':
      return standing(foesOf(game, caster));
    case 'weakest_foe':
      return weakest(foesOf(game, caster));
  }
}

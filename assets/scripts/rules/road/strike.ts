import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import { strikeMs } from '../heroes/profile';
import { fallenLeader } from '../leader/down';
import { leaderOf } from '../leader/fighter';
import { hitWithFocus } from '../leader/focus';
import { rollsSheep, turnToSheep } from '../leader/sheep';
import { rolls } from '../random';
import { dealDamage, wound } from './damage';
import { isSheep } from './enemies';
import type { Fighter } from './fighters';
import { trigger } from './skills';
import { statusPower } from './statuses';
import { pickFoe } from './targets';

/** A fighter's ordinary blow, when its timer comes round. */
export function strike(game: Game, attacker: Fighter): void {
  const { now, random } = game.state;
  const { body } = attacker;
  const pace = Math.max(100 + statusPower(body, 'haste', now) - statusPower(body, 'slow', now), BATTLE.leastPercent);
  // At least a millisecond, so that no amount of haste stops the clock.
  body.strikeAt = now + Math.max(Math.round((strikeMs(attacker) * 100) / pace), 1);

  if (attacker.side === 'enemies' && isSheep(attacker)) return;
  const foe = pickFoe(game, attacker, attacker.side === 'enemies' ? fallenLeader(game) : undefined);
  if (!foe) return;
  const blindness = statusPower(body, 'blind', now);
  if (blindness > 0 && rolls(random, 'combat', blindness)) {
    game.emit?.({ type: 'Missed', from: attacker, to: foe });
  } else {
    land(game, attacker, foe);
  }

  const poison = statusPower(body, 'poison', now);
  if (poison === 0 || body.hp === 0) return;
  game.emit?.({ type: 'Poisoned', to: attacker, amount: poison });
  wound(game, attacker, poison);
}

function land(game: Game, attacker: Fighter, foe: Fighter): void {
  const byLeader = attacker === leaderOf(game);
  if (byLeader && rollsSheep(game, attacker, foe)) return turnToSheep(game, foe);
  if (byLeader) hitWithFocus(game, attacker, foe);
  else dealDamage(game, attacker, foe, 'strike');
  trigger(game, attacker, 'strike', foe);
}

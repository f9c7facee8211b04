import { DataTable } from '../../data/DataTable';
import type { ElementId } from '../../data/elements';
import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import { percentOf } from '../percent';
import { draw } from '../random';
import { totalHp, type Fighter } from './fighters';
import { stageAt } from './stages';
import { statusPercent } from './statuses';

export function hasAdvantage(attacker: ElementId, defender: ElementId): boolean {
  return DataTable.elements[attacker].beats === defender;
}

/** The element that has the advantage over this one. */
export function counterOf(element: ElementId): ElementId {
  let counter = element;
  while (!hasAdvantage(counter, element)) counter = DataTable.elements[counter].beats;
  return counter;
}

/** `luck` runs from 0.9 to 1.1. Critical hits and effects multiply on top. */
export function baseDamage(attack: number, defence: number, luck: number, advantage: boolean): number {
  const elementPercent = advantage ? BATTLE.advantagePercent : 100;
  return Math.max(Math.floor((attack * luck * elementPercent) / (100 + defence)), 1);
}

/** One blow. A skill gives `skillPercent`, its share of an ordinary blow. */
export function dealDamage(game: Game, from: Fighter, to: Fighter, skillPercent?: number): void {
  const { random, now } = game.state;
  const luck = 1 + ((draw(random, 'combat') * 2 - 1) * BATTLE.spreadPercent) / 100;
  const critical = draw(random, 'combat') * 100 < from.critChancePercent;

  let amount = baseDamage(from.attack, to.defence, luck, hasAdvantage(from.element, to.element));
  if (critical) amount = percentOf(amount, BATTLE.critPercent);
  if (skillPercent !== undefined) amount = percentOf(amount, skillPercent);
  amount = percentOf(amount, 100 + statusPercent(from.body, 'might', now) - statusPercent(from.body, 'weak', now));
  amount = Math.max(percentOf(amount, 100 + statusPercent(to.body, 'exposed', now)), 1);

  const absorbed = Math.min(amount, to.body.shield);
  to.body.shield -= absorbed;
  setHp(game, to, to.body.hp - (amount - absorbed));
  game.emit?.({ type: 'DamageDealt', from, to, amount, critical, bySkill: skillPercent !== undefined });
  if (to.body.hp > 0) return;

  if (to.side === 'enemies') game.state.totals.kills += 1;
  game.emit?.({ type: 'FighterFell', who: to });
}

export function setHp(game: Game, fighter: Fighter, hp: number): void {
  fighter.body.hp = Math.min(Math.max(hp, 0), fighter.maxHp);
  if (fighter.side === 'heroes') return;
  game.emit?.({ type: 'EnemyHpChanged', hp: totalHp(game.enemies), maxHp: stageAt(game.state.fight.stage).hp });
}

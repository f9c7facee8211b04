// How a foe decides: its pattern gives the move, and its prey the target.
import type { Prey } from '../../../data/duel/foe';
import type { Move } from '../../../data/duel/move';
import { MOVES } from '../../../data/duel/moves';
import { PILGRIM_IDS } from '../../../data/duel/pilgrims';
import { TOLD_TRICKS, type ToldTrickId, type TrickId } from '../../../data/duel/tricks';
import { drawFrom, type Game } from '../../core';
import { expectedDamage } from './damage';
import { usefulTargets } from './moves';
import type { Duel, Unit } from './state';
import type { Order } from './turns';
import { FIRST_FOE, foeAt, has, hpPercent, isFoe, standingSlots, targetsOf } from './units';

const HEALER = PILGRIM_IDS.indexOf('sha_wujing');

interface Warning {
  slot: number;
  trick: ToldTrickId;
  /** 1 if it comes on the foe's next turn. */
  inTurns: number;
}

export function best<Option>(options: readonly Option[], worth: (option: Option) => number): Option {
  return options.reduce((leader, option) => (worth(option) > worth(leader) ? option : leader));
}

function patternAt(duel: Duel, slot: number, ahead: number): TrickId | 'attack' {
  const { bell, turns } = duel.units[slot];
  const raises = foeAt(duel, FIRST_FOE).gift === 'spare_heads' && targetsOf(duel, slot, 'fallen').length > 0;
  const { pattern } = foeAt(duel, slot);
  return bell ?? (raises ? 'put_together' : pattern[(turns + ahead) % pattern.length]);
}

function isPrepared(duel: Duel, slot: number, { spends }: Move): boolean {
  if (spends === 'shell') return duel.units[slot].shell > 0;
  return spends !== 'disguise' || duel.guise !== null;
}

/** A trick that would be wasted gives way to a plain attack. */
export function nextTrick(duel: Duel, slot: number): TrickId | 'attack' {
  const trick = patternAt(duel, slot, 0);
  const move = MOVES[trick];
  // Being winded is not a choice.
  const worthwhile = move.aim === 'self' || usefulTargets(duel, slot, move).length > 0;
  return worthwhile && isPrepared(duel, slot, move) ? trick : 'attack';
}

function warningOf(duel: Duel, slot: number): Warning[] {
  if (has(duel.units[slot], 'stun')) return [];
  // A shell takes more than a round to break, so what it leads to is told a turn earlier.
  const horizon = duel.units[slot].shell > 0 ? [0, 1] : [0];
  return horizon.flatMap((ahead) => {
    const trick = TOLD_TRICKS.find((told) => told === patternAt(duel, slot, ahead));
    return trick && isPrepared(duel, slot, MOVES[trick]) ? [{ slot, trick, inTurns: ahead + 1 }] : [];
  });
}

/** The heavy moves that are on their way, a chief's first. */
export function warnings(duel: Duel): Warning[] {
  return standingSlots(duel).flatMap((slot) => (isFoe(slot) ? warningOf(duel, slot) : []));
}

function appeal(prey: Prey, unit: Unit, slot: number): number {
  switch (prey) {
    case 'wounded':
      return -hpPercent(unit);
    case 'strongest':
      return unit.stats.attack;
    case 'healer':
      return slot === HEALER ? 1 : 0;
    case 'anyone':
      return 0;
  }
}

export function foeOrder(game: Game, duel: Duel): Order {
  const { units, queue } = duel;
  const [by] = queue;
  const trick = nextTrick(duel, by);
  const move = MOVES[trick];
  if (move.aim === 'self') return { move: trick, target: by };
  const targets = usefulTargets(duel, by, move);
  if (move.aim !== 'foe') return { move: trick, target: best(targets, (slot) => -hpPercent(units[slot])) };

  // Someone that it can fell; failing that, someone with their guard down.
  const doomed = targets.filter((slot) => expectedDamage(move, units[by], units[slot]) >= units[slot].hp);
  const open = targets.filter((slot) => !has(units[slot], 'guard'));
  const choice = [doomed, open].find((slots) => slots.length > 0) ?? targets;
  const worth = (slot: number): number => appeal(foeAt(duel, by).prey, units[slot], slot);
  const favourites = choice.filter((slot) => worth(slot) === worth(best(choice, worth)));
  return { move: trick, target: drawFrom(game, 'story', favourites) };
}

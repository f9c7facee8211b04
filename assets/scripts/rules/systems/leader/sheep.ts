// 变羊: what comes of wearing four pieces of armour that do not match.
import { LEADER } from '../../../data/heroes';
import { ITEMS } from '../../../data/items';
import { ARMOUR_TYPES } from '../../../data/items/item';
import { SHEEP } from '../../../data/leader';
import { bringIn, gameTime, isSheep, setHp, type Arena, type Combatant, type Encounter } from '../../combat';
import { comesOff, type GameState } from '../../core';
import { wornItems } from '../../party';

function armourSets(state: GameState): number {
  const sets = wornItems(state, LEADER).flatMap((id) => {
    const item = ITEMS[id];
    return 'set' in item && item.set && ARMOUR_TYPES.some((type) => type === item.type) ? [item.set] : [];
  });
  return new Set(sets).size;
}

/** Not under a vow, whose goal is often a boss that has been beaten, and so could be made a sheep. */
export function wearsMotley(state: GameState): boolean {
  return !state.vow && armourSets(state) >= SHEEP.sets;
}

function isImmune({ boss, rules }: Encounter, foe: Combatant): boolean {
  return (boss && foe.slot === 0 && !rules.bossCanBeSheep) || isSheep(foe);
}

export function rollsSheep(arena: Arena, foe: Combatant): boolean {
  return !isImmune(arena.encounter, foe) && comesOff(arena.dice, SHEEP.chancePercent);
}

export function turnToSheep(arena: Arena, { slot, hp, strikeAt, skillAt }: Combatant): void {
  const sheep = bringIn(arena, slot, {
    hp,
    shield: 0,
    strikeAt: gameTime(arena, strikeAt),
    statuses: [],
    maxHp: SHEEP.hp,
    skillAt: gameTime(arena, skillAt),
  });
  arena.totals.sheep += 1;
  setHp(arena, sheep, SHEEP.hp);
  arena.emit?.({ type: 'TurnedToSheep', who: sheep });
}

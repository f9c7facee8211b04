// 变羊: what comes of wearing four pieces of armour that do not match.
import { LEADER } from '../../data/heroes';
import { ITEMS } from '../../data/items';
import { ARMOUR_TYPES } from '../../data/items/item';
import { SHEEP } from '../../data/leader';
import type { Arena } from '../arena/arena';
import { setHp } from '../arena/blows';
import { gameTime } from '../arena/clock';
import type { Combatant } from '../arena/combatants';
import { bringIn } from '../arena/summoning';
import { wornItems } from '../items/gear';
import { rollsDice } from '../random';
import { isSheep } from '../road/enemies';
import type { GameState } from '../state';

function armourSets(state: GameState): number {
  const sets = wornItems(state, LEADER).flatMap((id) => {
    const item = ITEMS[id];
    return 'set' in item && item.set && ARMOUR_TYPES.some((type) => type === item.type) ? [item.set] : [];
  });
  return new Set(sets).size;
}

export function wearsMotley(state: GameState): boolean {
  return armourSets(state) >= SHEEP.sets;
}

function isImmune({ game, stage }: Arena, foe: Combatant): boolean {
  const unbeatenBoss = foe.slot === 0 && stage.boss && stage.id > game.state.road.highestStage;
  return unbeatenBoss || isSheep(foe);
}

export function rollsSheep(arena: Arena, foe: Combatant): boolean {
  return arena.game.motley && !isImmune(arena, foe) && rollsDice(arena, SHEEP.chancePercent);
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

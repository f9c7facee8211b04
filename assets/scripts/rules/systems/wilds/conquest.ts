// What beating a land's boss brings.
import type { Stack } from '../../../data/items';
import { LAND_BOSSES, type LandBossId } from '../../../data/wilds/bosses';
import type { LandId } from '../../../data/wilds/lands';
import { OVERLORD, OVERLORDS, RANKS } from '../../../data/wilds/overlords';
import { BEAST, ROAMING } from '../../../data/wilds/tuning';
import type { Game } from '../../core';
import { addItem } from '../../party';
import { isOverlord, rankBeaten } from './overlords';
import { trainTeam } from './team';
import type { Roamer } from './trip';

/** What it pays each time. */
export function spoilsOf(boss: LandBossId): Stack[] {
  const essence: Stack = { item: 'essence', count: LAND_BOSSES[boss].essence };
  return isOverlord(boss) ? [{ item: OVERLORDS[boss].trophy, count: OVERLORD.trophies }, essence] : [essence];
}

/** An overlord's `level` is its rank. */
export function conquer(game: Game, land: LandId, boss: LandBossId, { level, walker }: Roamer): void {
  const { wilds, now } = game.state;
  const isFirst = !wilds.conquered.includes(land);
  const spoils = spoilsOf(boss);
  if (isFirst) wilds.conquered.push(land);
  if (isOverlord(boss) && level > rankBeaten(game.state, land)) {
    wilds.overthrown[land] = level;
    if (level > 1) spoils.push(RANKS.prize);
    if (wilds.dared === land) wilds.dared = null;
  }
  wilds.bossBackAt[land] = now + ROAMING.bossReturnsMs;
  for (const stack of spoils) addItem(game, stack);
  trainTeam(game, (isOverlord(boss) ? OVERLORDS[boss].level : level) * BEAST.bossExpPerLevel);
  game.emit?.({ type: 'LandBossBeaten', boss, at: walker.to, isFirst, spoils });
}

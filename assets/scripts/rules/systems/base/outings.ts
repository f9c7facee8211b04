// What the base does for a trip: it drills beasts, drums up an overlord, and shrinks the way there.
import { BY_LEVEL, DRILL } from '../../../data/base/rates';
import { timesStacks } from '../../../data/base/stacks';
import type { Stack } from '../../../data/items';
import { LAND_IDS, LANDS, type LandId } from '../../../data/wilds/lands';
import type { Game, GameState, Refusal } from '../../core';
import { lackingItems, refit, takeItems } from '../../party';
import { markOf, type Tile } from '../../world';
import { beastOf, enterLand, hasCome, isLandOpen, muster, rankBeaten, surveyOf, type OwnedBeast } from '../wilds';
import { unlessKnown } from './research';
import { levelOf } from './site';

export function drillCost({ level }: OwnedBeast): Stack[] {
  return [DRILL.each, ...timesStacks(DRILL.perLevel, level)];
}

export function drillRefusal(state: GameState, uid: number): Refusal | undefined {
  const beast = beastOf(state, uid);
  const level = levelOf(state.base, 'drill_yard');
  if (!beast) return { reason: 'beast_not_owned' };
  if (level === 0) return { reason: 'nowhere_to_make' };
  if (beast.level < BY_LEVEL.drilledTo[level - 1]) return lackingItems(state, drillCost(beast));
  return { reason: BY_LEVEL.drilledTo.some((most) => most > beast.level) ? 'building_too_low' : 'fully_grown' };
}

/** One level. What it has learnt towards the next is kept. */
export function drill(game: Game, uid: number): Refusal | undefined {
  const beast = beastOf(game.state, uid);
  const refusal = drillRefusal(game.state, uid);
  if (refusal ?? !beast) return refusal;

  takeItems(game, drillCost(beast));
  beast.level += 1;
  muster(game);
  refit(game);
}

export function dareRefusal(state: GameState, land: LandId): Refusal | undefined {
  const level = levelOf(state.base, 'drum_tower');
  if (!LAND_IDS.includes(land)) return { reason: 'no_such_choice' };
  const beaten = rankBeaten(state, land);
  if (level === 0) return { reason: 'nowhere_to_make' };
  if (beaten === 0) return { reason: 'beat_it_first' };
  if (beaten < BY_LEVEL.daredTo[level - 1]) return undefined;
  return { reason: BY_LEVEL.daredTo.some((most) => most > beaten) ? 'building_too_low' : 'top_rank_beaten' };
}

/** Its overlord is back at once, a rank above the best that has been beaten. Null calls the dare off. */
export function dare({ state }: Game, land: LandId | null): Refusal | undefined {
  const refusal = land === null ? undefined : dareRefusal(state, land);
  if (refusal) return refusal;

  state.wilds.dared = land;
  if (land) Reflect.deleteProperty(state.wilds.bossBackAt, land);
}

export type Waymark = 'boss' | 'haunt' | 'bundle';

function tileOf(state: GameState, land: LandId, waymark: Waymark): Tile | undefined {
  const { boss, rare } = LANDS[land];
  const { map } = surveyOf(land);
  switch (waymark) {
    case 'boss':
      return markOf(map, boss);
    case 'haunt':
      return hasCome(state, rare) ? markOf(map, rare) : undefined;
    case 'bundle':
      return state.wilds.bundles[land]?.at;
  }
}

/** Starts a trip as near to the place as is safe, with no mount needed. */
export function shrinkEarth(game: Game, land: LandId, waymark: Waymark): Refusal | undefined {
  const { state } = game;
  if (!isLandOpen(state, land)) return { reason: 'land_locked' };
  const tile = tileOf(state, land, waymark);
  if (!tile) return { reason: 'nothing_there' };
  return unlessKnown(state.base, 'earth_shrinking') ?? enterLand(game, land, tile);
}

// Which atlases are wanted when. Any other is loaded when a view asks for it.
import { SpriteAtlas } from 'cc';
import type { RegionId } from '../../data/regions';
import { EFFECT_SHEET } from '../../data/visuals';
import type { Game } from '../../rules/core';
import { rankAtStake } from '../../rules/systems/realms';
import { fetched } from './downloads';

export const FIRST_SHEETS = ['ui', 'heroes', 'skills', 'leader'] as const;
const FIRST_PATHS = FIRST_SHEETS.map((name) => `atlases/${name}`);

/** Every scene keeps these at hand, once it is showing. */
const LATER_PATHS = ['atlases/items', 'atlases/talents', 'atlases/medals'];

/** Null until the atlas has loaded. Then every StateView redraws. */
export function sheet(path: string): SpriteAtlas | null {
  return fetched(path, SpriteAtlas);
}

function regionPaths(region: RegionId): string[] {
  return ['scenery', 'enemies', 'bosses'].map((name) => `regions/${region}/${name}`);
}

export function fetchRegion(region: RegionId): void {
  regionPaths(region).forEach(sheet);
}

/** It starts on as little as it can. */
export function isNewGame({ state }: Readonly<Game>): boolean {
  return state.road.highestStage === 0;
}

/** What the road's fight is not shown without. A new game has several fights to go before it meets a boss. */
export function roadSheets(game: Readonly<Game>): string[] {
  const { state, stage } = game;
  const [scenery, enemies, bosses] = regionPaths(stage.level.region);
  if (isNewGame(game)) return [scenery, enemies];
  return [scenery, enemies, bosses, ...(rankAtStake(state) ? ['atlases/tribulations'] : [])];
}

/** Asks for all that a scene waits for, given its own sheets, and says whether they are here. */
export function hasSheets(own: readonly string[]): boolean {
  return [...FIRST_PATHS, ...own].map(sheet).every((atlas) => atlas !== null);
}

export function fetchLaterSheets(showsRoad: boolean): void {
  if (showsRoad) sheet(EFFECT_SHEET);
  LATER_PATHS.forEach(sheet);
}

/** Whether the battle and the panels take turns to draw from it. */
export function isShared(path: string, region: RegionId): boolean {
  return FIRST_PATHS.includes(path) || path === EFFECT_SHEET || path === `regions/${region}/enemies`;
}

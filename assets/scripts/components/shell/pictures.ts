// The atlases, and the name under which each kind of picture is found in them.
import { resources, SpriteAtlas, warn, type SpriteFrame } from 'cc';
import type { EnemyId } from '../../data/enemies';
import type { HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import type { RegionId } from '../../data/regions';
import { requests } from './requests';

const SHEETS = ['ui', 'heroes', 'skills', 'items', 'talents', 'medals'] as const;
const RETRY_MS = 5000;

const atlases = new Map<string, SpriteAtlas>();
/** When each region may next be asked for: never again, unless its loading failed. */
const askAgainAt = new Map<RegionId, number>();

function regionPaths(region: RegionId): string[] {
  return [`regions/${region}/scenery`, `regions/${region}/enemies`];
}

function load(paths: string[], done: (error: Error | null) => void): void {
  resources.load(paths, SpriteAtlas, (error, loaded) => {
    if (!error) loaded.forEach((atlas, index) => atlases.set(paths[index], atlas));
    done(error);
  });
}

/** What the first screen needs. Other regions load when they are first asked for. */
export function loadPictures(region: RegionId, done: (error: Error | null) => void): void {
  askAgainAt.set(region, Infinity);
  load([...SHEETS.map((sheet) => `atlases/${sheet}`), ...regionPaths(region)], done);
}

export function fetchRegion(region: RegionId): void {
  if (Date.now() < (askAgainAt.get(region) ?? 0)) return;
  askAgainAt.set(region, Infinity);
  load(regionPaths(region), (error) => {
    if (!error) return requests.emit({ type: 'PicturesArrived' });
    warn(error);
    askAgainAt.set(region, Date.now() + RETRY_MS);
  });
}

function frame(path: string, name: string): SpriteFrame {
  const found = atlases.get(path)?.getSpriteFrame(name);
  if (!found) throw new Error(`No picture called ${name} is loaded from ${path}`);
  return found;
}

/** Null until the region has loaded. Then every StateView redraws. */
function regional(region: RegionId, sheet: 'scenery' | 'enemies', name: string): SpriteFrame | null {
  const path = `regions/${region}/${sheet}`;
  fetchRegion(region);
  return atlases.has(path) ? frame(path, name) : null;
}

export const pictures = {
  from: (sheet: (typeof SHEETS)[number], name: string): SpriteFrame => frame(`atlases/${sheet}`, name),
  ui: (name: string): SpriteFrame => pictures.from('ui', name),
  hero: (id: HeroId): SpriteFrame => pictures.from('heroes', id),
  heroPortrait: (id: HeroId): SpriteFrame => pictures.from('heroes', `portrait_${id}`),
  skill: (id: HeroId): SpriteFrame => pictures.from('skills', `skill_${id}`),
  item: (id: ItemId): SpriteFrame => pictures.from('items', id),
  enemy: (region: RegionId, id: EnemyId): SpriteFrame | null => regional(region, 'enemies', id),
  enemyPortrait: (region: RegionId, id: EnemyId): SpriteFrame | null => regional(region, 'enemies', `portrait_${id}`),
  scenery: (region: RegionId, name: string): SpriteFrame | null => regional(region, 'scenery', name),
};

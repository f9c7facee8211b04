// The atlases, and the name under which each kind of picture is found in them.
import { resources, SpriteAtlas, warn, type SpriteFrame } from 'cc';
import type { EnemyId } from '../../data/enemies';
import type { HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import { LEVELS } from '../../data/levels';
import type { RegionId } from '../../data/regions';
import type { TalentId } from '../../data/talents';
import { requests } from './requests';

/** The first fight needs these. The rest follow once it has begun. */
const FIRST_SHEETS = ['ui', 'heroes', 'skills', 'leader'] as const;
const LATER_SHEETS = ['items', 'talents', 'medals'] as const;
const RETRY_MS = 5000;

const atlases = new Map<string, SpriteAtlas>();
/** When each atlas may next be asked for: never again, unless its loading failed. */
const askAgainAt = new Map<string, number>();

function regionPaths(region: RegionId): string[] {
  return [`regions/${region}/scenery`, `regions/${region}/enemies`];
}

function load(paths: string[], done: (error: Error | null) => void): void {
  for (const path of paths) askAgainAt.set(path, Infinity);
  resources.load(paths, SpriteAtlas, (error, loaded) => {
    if (error) for (const path of paths) askAgainAt.set(path, Date.now() + RETRY_MS);
    else loaded.forEach((atlas, index) => atlases.set(paths[index], atlas));
    done(error);
  });
}

/** What every scene needs before it shows, and a scene's own `sheets`. Others load when they are first asked for. */
export function loadPictures(region: RegionId, sheets: string[], done: (error: Error | null) => void): void {
  load([...FIRST_SHEETS.map((sheet) => `atlases/${sheet}`), ...regionPaths(region), ...sheets], done);
}

function fetchSheet(path: string): void {
  if (Date.now() < (askAgainAt.get(path) ?? 0)) return;
  load([path], (error) => (error ? warn(error) : requests.emit({ type: 'PicturesArrived' })));
}

/** Every frame of the atlases that the battle and the panels take turns to draw from. */
export function framesToShare(region: RegionId): SpriteFrame[] {
  const paths = [...FIRST_SHEETS.map((sheet) => `atlases/${sheet}`), `regions/${region}/enemies`];
  const frames = paths.flatMap((path) => atlases.get(path)?.getSpriteFrames() ?? []);
  return frames.filter((each): each is SpriteFrame => each !== null);
}

export function fetchLaterPictures(region: RegionId): void {
  fetchRegion(region);
  for (const sheet of LATER_SHEETS) fetchSheet(`atlases/${sheet}`);
}

export function fetchRegion(region: RegionId): void {
  [...regionPaths(region), `regions/${region}/bosses`].forEach(fetchSheet);
}

function frame(path: string, name: string): SpriteFrame {
  const found = atlases.get(path)?.getSpriteFrame(name);
  if (!found) throw new Error(`No picture called ${name} is loaded from ${path}`);
  return found;
}

/** Null until the atlas has loaded. Then every StateView redraws. */
function later(path: string, name: string): SpriteFrame | null {
  if (atlases.has(path)) return frame(path, name);
  fetchSheet(path);
  return null;
}

function enemySheet(region: RegionId, id: EnemyId): string {
  return `regions/${region}/${LEVELS.some(({ boss }) => boss === id) ? 'bosses' : 'enemies'}`;
}

export const pictures = {
  /** From an atlas that the scene's GameManager lists. */
  at: frame,
  later,
  from: (sheet: (typeof FIRST_SHEETS)[number], name: string): SpriteFrame => frame(`atlases/${sheet}`, name),
  ui: (name: string): SpriteFrame => pictures.from('ui', name),
  hero: (id: HeroId): SpriteFrame => pictures.from('heroes', id),
  heroPortrait: (id: HeroId): SpriteFrame => pictures.from('heroes', `portrait_${id}`),
  skill: (id: HeroId): SpriteFrame => pictures.from('skills', `skill_${id}`),
  item: (id: ItemId): SpriteFrame | null => later('atlases/items', id),
  talent: (id: TalentId): SpriteFrame | null => later('atlases/talents', id),
  medal: (name: string): SpriteFrame | null => later('atlases/medals', name),
  enemy: (region: RegionId, id: EnemyId): SpriteFrame | null => later(enemySheet(region, id), id),
  enemyPortrait: (region: RegionId, id: EnemyId): SpriteFrame | null => later(enemySheet(region, id), `portrait_${id}`),
  /** A realm's foe by the realm's id, and what else a breakthrough shows. */
  tribulation: (name: string): SpriteFrame | null => later('atlases/tribulations', name),
  scenery: (region: RegionId, name: string): SpriteFrame | null => later(`regions/${region}/scenery`, name),
};

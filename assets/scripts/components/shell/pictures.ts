// The atlas and the name under which each kind of picture is found.
import type { SpriteFrame } from 'cc';
import type { EnemyId } from '../../data/enemies';
import type { HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import { LEVELS } from '../../data/levels';
import type { RegionId } from '../../data/regions';
import type { TalentId } from '../../data/talents';
import { sheet, type FIRST_SHEETS } from './sheets';

function frame(path: string, name: string): SpriteFrame {
  const found = sheet(path)?.getSpriteFrame(name);
  if (!found) throw new Error(`No picture called ${name} is loaded from ${path}`);
  return found;
}

/** Null until the atlas has loaded. Ask at each drawing, and keep no frame: an atlas that is not asked for is released. */
function later(path: string, name: string): SpriteFrame | null {
  return sheet(path) && frame(path, name);
}

const BOSSES = new Set<EnemyId>(LEVELS.map(({ boss }) => boss));

function enemySheet(region: RegionId, id: EnemyId): string {
  return `regions/${region}/${BOSSES.has(id) ? 'bosses' : 'enemies'}`;
}

export const pictures = {
  /** From an atlas that the scene's GameManager lists. */
  at: frame,
  later,
  sheet,
  from: (first: (typeof FIRST_SHEETS)[number], name: string): SpriteFrame => frame(`atlases/${first}`, name),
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

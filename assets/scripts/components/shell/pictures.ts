// The atlases, and the name under which each kind of picture is found in them.
import { resources, SpriteAtlas, type SpriteFrame } from 'cc';
import { DataTable } from '../../data/DataTable';
import type { EnemyId } from '../../data/enemies';
import type { HeroId } from '../../data/heroes';
import type { RegionId } from '../../data/regions';

const UI = 'atlases/ui';
const HEROES = 'atlases/heroes';
const scenerySheet = (region: string): string => `regions/${region}/scenery`;
const enemySheet = (region: string): string => `regions/${region}/enemies`;

const sheets = new Map<string, SpriteAtlas>();

export function loadPictures(done: (error: Error | null) => void): void {
  const regions = Object.keys(DataTable.regions);
  const paths = [UI, HEROES, ...regions.map(scenerySheet), ...regions.map(enemySheet)];
  resources.load(paths, SpriteAtlas, (error, atlases) => {
    if (!error) atlases.forEach((atlas, index) => sheets.set(paths[index], atlas));
    done(error);
  });
}

function frame(sheet: string, name: string): SpriteFrame {
  const found = sheets.get(sheet)?.getSpriteFrame(name);
  if (!found) throw new Error(`No picture called ${name} is loaded from ${sheet}`);
  return found;
}

export const pictures = {
  ui: (name: string): SpriteFrame => frame(UI, name),
  hero: (id: HeroId): SpriteFrame => frame(HEROES, id),
  heroPortrait: (id: HeroId): SpriteFrame => frame(HEROES, `portrait_${id}`),
  enemy: (region: RegionId, id: EnemyId): SpriteFrame => frame(enemySheet(region), id),
  enemyPortrait: (region: RegionId, id: EnemyId): SpriteFrame => frame(enemySheet(region), `portrait_${id}`),
  scenery: (region: RegionId, name: string): SpriteFrame => frame(scenerySheet(region), name),
};

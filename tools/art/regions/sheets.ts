import type { RegionContent } from '../../../assets/scripts/data/regions/region';
import type { Picture, Sheet } from '../brush';
import type { Figure } from '../figures/figure';
import { fighterPictures } from '../figures/pictures';
import { BOSS_FRAME, ENEMY_FRAME } from '../figures/portrait';
import { scenerySheet } from '../scenery';
import type { Region } from '../scenery/region';

/** A region's two atlases. An enemy with no figure fails to compile. */
export function regionSheets<EnemyId extends string>(
  { enemies, chapters }: RegionContent<string, EnemyId>,
  scenery: Region,
  figures: Record<NoInfer<EnemyId>, Figure>,
): Sheet[] {
  const picturesOf = (id: EnemyId): Picture[] =>
    fighterPictures(id, figures[id], 'left', chapters.some(({ boss }) => boss === id) ? BOSS_FRAME : ENEMY_FRAME);
  const pictures = (Object.keys(enemies) as EnemyId[]).flatMap(picturesOf);
  return [scenerySheet(scenery), { path: `regions/${scenery.id}/enemies`, pictures }];
}

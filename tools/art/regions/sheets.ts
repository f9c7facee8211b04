import type { RegionContent } from '../../../assets/scripts/data/regions/region';
import type { Sheet } from '../brush';
import type { Figure } from '../figures/figure';
import { fighterPictures } from '../figures/pictures';
import { BOSS_FRAME, ENEMY_FRAME } from '../figures/portrait';
import { puppetSheets } from '../poses/puppets';
import { scenerySheet } from '../scenery';
import type { Region } from '../scenery/region';

/** A region's three atlases, and its bosses' puppets. An enemy with no figure fails to compile. */
export function regionSheets<EnemyId extends string>(
  { enemies, chapters }: RegionContent<string, EnemyId>,
  scenery: Region,
  figures: Record<NoInfer<EnemyId>, Figure>,
): Sheet[] {
  const ids = Object.keys(enemies) as EnemyId[];
  const bosses = ids.filter((id) => chapters.some(({ boss }) => boss === id));
  const ordinary = ids.filter((id) => !bosses.includes(id));
  const sheet = (name: string, members: EnemyId[], frame: typeof BOSS_FRAME): Sheet => ({
    path: `regions/${scenery.id}/${name}`,
    pictures: members.flatMap((id) => fighterPictures(id, figures[id], 'left', frame)),
  });
  return [
    scenerySheet(scenery),
    sheet('enemies', ordinary, ENEMY_FRAME),
    sheet('bosses', bosses, BOSS_FRAME),
    ...puppetSheets(bosses.map((id) => [id, figures[id]])),
  ];
}

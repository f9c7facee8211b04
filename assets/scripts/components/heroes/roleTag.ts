import { DataTable } from '../../data/DataTable';
import type { HeroId } from '../../data/heroes';
import type { Hue } from '../../data/palette';
import type { RoleId } from '../../data/roles';
import type { Tag } from '../controls/Tag';
import { hue } from '../shell/colours';
import { words } from '../text/words';

const HUES: Record<RoleId, Hue> = {
  striker: 'red',
  guardian: 'muted',
  healer: 'jade',
  trickster: 'ink',
  herald: 'amber',
};

export function showRole(tag: Tag, heroId: HeroId): void {
  const { role } = DataTable.heroes[heroId];
  tag.show(words(`role.${role}`), hue(HUES[role]));
}

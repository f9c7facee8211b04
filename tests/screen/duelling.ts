import type { EncounterId } from '../../assets/scripts/data/duel/encounters';
import type { Game } from '../../assets/scripts/rules';
import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import type { LaunchOptions } from '../../tools/player/headless';
import { meet } from '../rules/duel/fights';
import { saveWith } from './saves';
import { inScene } from './visits';

/** The battle scene, with the three at one level. `play` acts before the scene opens. */
export function battleWith(
  encounter: EncounterId,
  level: number,
  play?: (game: Game) => void,
  options: LaunchOptions = {},
) {
  const storage = saveWith({ cleared: 60, level: 70 }, (game) => {
    for (const member of game.state.duel.party) member.level = level;
    addItem(game, { item: 'herb_poultice', count: 2 });
    meet(game, encounter);
    play?.(game);
  });
  return inScene('StoryBattle', storage, options);
}

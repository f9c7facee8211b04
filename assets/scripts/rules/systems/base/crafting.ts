import { CRAFT_IDS, CRAFTS, type CraftId } from '../../../data/base/crafts';
import { timesStacks } from '../../../data/base/stacks';
import { ITEMS } from '../../../data/items';
import { TOOLS, WEAPON_IDS } from '../../../data/wilds/kit';
import type { Game, GameState, Refusal } from '../../core';
import { lackingItems, ownedCount, takeItems } from '../../party';
import { pocket } from '../wilds';
import { unlessKnown } from './research';
import { levelOf } from './site';

const KIT: readonly CraftId[] = [...TOOLS.axe, ...TOOLS.pick, ...WEAPON_IDS];

/** Nothing wears out, so a second tool, weapon, drink or soak would be wasted. */
function isMadeOnce(item: CraftId): boolean {
  return KIT.includes(item) || ITEMS[item].type !== 'material';
}

export function makeRefusal(state: GameState, item: CraftId, times: number): Refusal | undefined {
  if (!CRAFT_IDS.includes(item) || !Number.isSafeInteger(times) || times < 1) return { reason: 'bad_item_count' };
  const { cost, at, tech } = CRAFTS[item];
  if (isMadeOnce(item) && ownedCount(state.items, item) + times > 1) return { reason: 'one_is_enough' };
  if (at && levelOf(state.base, at) === 0) return { reason: 'nowhere_to_make' };
  return unlessKnown(state.base, tech) ?? lackingItems(state, timesStacks(cost, times));
}

export function makeItem(game: Game, item: CraftId, times: number): Refusal | undefined {
  const refusal = makeRefusal(game.state, item, times);
  if (refusal) return refusal;

  takeItems(game, timesStacks(CRAFTS[item].cost, times));
  pocket(game, { item, count: CRAFTS[item].makes * times });
}

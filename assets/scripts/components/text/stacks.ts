import type { Stack } from '../../data/items';
import { amount, listed, words } from './words';

/** 'Forge Stone ×3, Realm Pill ×1'. */
export function stackWords(stacks: readonly Stack[]): string {
  return listed(stacks.map(({ item, count }) => `${words(`item.${item}.name`)} ×${amount(count)}`));
}

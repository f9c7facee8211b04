import type { Stack } from '../../../assets/scripts/data/items';
import { translate, type TextKey } from '../../../assets/scripts/data/text';
import type { Row } from '../output';

/** The columns that name a row, in both languages. */
export function names(key: TextKey): Row {
  return { name: translate('zh', key), nameEn: translate('en', key) };
}

/** A cost in one cell, by id: "4 iron, 2 wood". */
export function stackList(stacks: readonly Stack[]): string {
  return stacks.map(({ item, count }) => `${String(count)} ${item}`).join(', ');
}

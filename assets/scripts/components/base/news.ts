import { stacks } from '../../data/base/stacks';
import { RARITY_IDS } from '../../data/heroes';
import { ITEMS, type Stack } from '../../data/items';
import { GlobalThis } from '../../state/GlobalThis';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';

const MOST_NAMED = 4;

/** The rarest few, and that there are more. */
function briefStackWords(all: readonly Stack[]): string {
  const rank = ({ item }: Stack): number => RARITY_IDS.indexOf(ITEMS[item].rarity);
  const rarest = all.slice().sort((a, b) => rank(b) - rank(a));
  const items = stackWords(rarest.slice(0, MOST_NAMED));
  return all.length > MOST_NAMED ? words('base.away.more', { items }) : items;
}

/** What the base did in the player's absence. Empty if it did nothing. */
export function newsWords(): string {
  const { made, raidsBeaten: beaten, raidsLost: lost } = GlobalThis.state.base.news;
  const lines = [
    stacks(made).length > 0 && words('base.away.made', { items: stackWords(stacks(made)) }),
    beaten + lost > 0 && words('base.away.raids', { beaten, lost }),
  ];
  return lines.filter(Boolean).join('\n');
}

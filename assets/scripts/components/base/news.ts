import { stacks } from '../../data/base/stacks';
import { GlobalThis } from '../../state/GlobalThis';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';

/** What the base did in the player's absence. Empty if it did nothing. */
export function newsWords(): string {
  const { made, raidsBeaten: beaten, raidsLost: lost } = GlobalThis.state.base.news;
  const lines = [
    stacks(made).length > 0 && words('base.away.made', { items: stackWords(stacks(made)) }),
    beaten + lost > 0 && words('base.away.raids', { beaten, lost }),
  ];
  return lines.filter(Boolean).join('\n');
}

// A fight as it would be, were something done that is not yet done.
import type { HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import type { TalentId } from '../../data/talents';
import type { Command, Game } from '../core';
import { addItem, refit, wearerOf } from '../party';
import { rankOf } from '../systems/leader';
import { dispatch } from './dispatch';
import { copyGame } from './game';

export type Proposal =
  | Command
  /** It is set and not learnt, so that a talent that is still locked shows its worth too. */
  | { type: 'NextRank'; talent: TalentId }
  /** A new one of these, which the player need not own. */
  | { type: 'TryOn'; item: ItemId; heroId: HeroId };

function carryOut(game: Game, proposal: Proposal): boolean {
  const { leader, items } = game.state;
  if (proposal.type === 'NextRank') {
    leader.talents[proposal.talent] = rankOf(game.state, proposal.talent) + 1;
    refit(game);
    return true;
  }
  if (proposal.type !== 'TryOn') return !dispatch(game, proposal);
  const { item, heroId } = proposal;
  addItem(game, { item, count: 1 });
  const entry = items.entries.find((each) => each.item === item && !wearerOf(items, each));
  return entry !== undefined && !dispatch(game, { type: 'Wear', heroId, uid: entry.uid });
}

/** A copy in which it is done. Nothing, if it would be refused. */
export function gameAfter({ state }: Readonly<Game>, proposal: Proposal): Game | undefined {
  const after = copyGame(state);
  return carryOut(after, proposal) ? after : undefined;
}

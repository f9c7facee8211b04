import { isInnDoor, type InnDoor } from '../../data/guide/doors';
import type { Venue } from '../../data/guide/lessons';
import { requests, type TabId } from '../shell/requests';
import { Landmark } from './Landmark';

const TABS: Record<Exclude<Venue, InnDoor>, TabId | undefined> = {
  battle: undefined,
  hold: undefined,
  party: 'party',
  train: 'train',
  auto_train: 'train',
  warehouse: 'bag',
  auto_sell: 'bag',
  talents: 'leader',
  story: 'story',
  wilds: 'wilds',
};

/** None for the battle, which every tab leaves in view. */
export function tabOf(venue: Venue): TabId | undefined {
  return isInnDoor(venue) ? 'inn' : TABS[venue];
}

/** By the same tab and door as a player takes, so that the way is learnt. */
export function goTo(venue: Venue): void {
  const tab = tabOf(venue);
  if (tab) requests.emit({ type: 'OpenTab', tab });
  if (isInnDoor(venue) || venue === 'hold') Landmark.showing(venue)?.button.press();
}

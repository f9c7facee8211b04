import type { Node, Prefab } from 'cc';
import type { Venue } from '../../data/guide/lessons';
import type { TabId } from '../../data/guide/tabs';
import type { TextKey } from '../../data/text';
import { Channel } from '../../state/Channel';
import type { StoreEvent } from '../../state/GlobalThis';

export type ToastKind = 'info' | 'success' | 'warning' | 'reward';

export const SOUND_NAMES = [
  'tap',
  'train',
  'refuse',
  'hit',
  'crit',
  'hurt',
  'skill',
  'metal',
  'wood',
  'water',
  'fire',
  'earth',
  'heal',
  'fall',
  'win',
  'lose',
  'boss',
  'coins',
  'join',
] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

/** Put to the player before something that cannot be undone. */
export interface Question {
  title: TextKey;
  /** What will be lost. It is worded afresh as the game runs on. */
  loss: () => string;
  yes: TextKey;
  act: () => unknown;
}

type Request =
  | { type: 'OpenTab'; tab: TabId }
  | { type: 'GoTo'; venue: Venue }
  | { type: 'OpenPopup'; prefab: Prefab; prepare?: (popup: Node) => void }
  | { type: 'Ask'; question: Question }
  | { type: 'PicturesArrived' }
  /** `markup` is for a RichText: make it with `highlighted`, which escapes what it fills in. One `topic` has one toast. */
  | { type: 'ShowToast'; kind: ToastKind; markup: string; topic?: string }
  | { type: 'ShowerCoins' }
  | { type: 'PlaySound'; sound: SoundName }
  /** Whose blows are heard: a replay's, or the road's again. */
  | { type: 'HearFight'; events: Channel<StoreEvent> }
  /** The back button or Escape, when no popup is open to take it. */
  | { type: 'Back' }
  /** Enter or Space, when no popup is open to take it. */
  | { type: 'Confirm' }
  /** A popup has opened or the game is hidden: whatever the player holds is to be let go. */
  | { type: 'Interrupted' }
  | { type: 'Tapped' };

/** What one part of the screen asks of another. None of it touches the game. */
export const requests = new Channel<Request>();

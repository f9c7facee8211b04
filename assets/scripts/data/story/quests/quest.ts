import type { FoeId } from '../../duel/foes';
import type { ItemId } from '../../items';
import type { TalkId } from '../../text/story/script';
import type { ActId } from '../acts';
import type { PlaceId, SpotId } from '../maps';
import type { Reward } from '../reward';

export type Goal =
  /** A person has a `talk` goal's lines only while the quest is under way. A place can be reached at any time. */
  | { kind: 'talk' | 'reach'; spot: SpotId; talk: TalkId }
  /** Each witness has a clue, and they may be heard in any order. The verdict is a choice in `ID_done`. */
  | { kind: 'inquire'; clues: readonly (readonly [witness: SpotId, clue: TalkId])[] }
  /** Foes beaten before the quest was taken count too. */
  | { kind: 'kill'; foe: FoeId; count: number; spot: SpotId }
  | { kind: 'kill'; foe: FoeId; count: number; place: PlaceId }
  /** From chests, unless a shop is named. */
  | { kind: 'collect'; item: ItemId; count: number; shop?: SpotId };

/** It is taken by hearing the talk `ID_offer`, and handed in by hearing `ID_done`. */
export interface Quest {
  act: ActId;
  isMain?: boolean;
  needs?: TalkId;
  giver: SpotId;
  /** Left out, it goes back to the giver. */
  taker?: SpotId;
  goal: Goal;
  reward: Reward;
}

export const quests = <Id extends string>(rows: Record<Id, Quest>): Record<Id, Quest> => rows;

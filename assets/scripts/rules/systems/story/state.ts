import * as v from 'valibot';
import { FOE_IDS, type FoeId } from '../../../data/duel/foes';
import { PLACE_IDS, PLACES, SPOT_IDS, type PlaceId, type SpotId } from '../../../data/story/maps';
import { QUEST_IDS, type QuestId } from '../../../data/story/quests';
import { STORY } from '../../../data/story/tuning';
import { SCRIPT, TALK_IDS, type TalkId } from '../../../data/text/story/script';
import { whole } from '../../core';
import { mapOf, markOf, walkerAt, walkerSchema, type Walker } from '../../world';
import { isTalking, STORY_MODES, type StoryMode } from './modes';

export interface StoryState {
  mode: StoryMode;
  place: PlaceId;
  walker: Walker;
  /** Steps in a dungeon until the next random encounter. */
  quietSteps: number;
  /** Where a defeat leads. */
  shrine: SpotId;
  /** The talk on screen first, then those that may follow it. */
  talks: TalkId[];
  line: number;
  /** Every talk heard to its end, the latest last. Quests, gates, choices and the ending are all read from it. */
  heard: TalkId[];
  opened: SpotId[];
  kills: Partial<Record<FoeId, number>>;
  /** A side quest. Without one, the main quest is tracked. */
  tracked: QuestId | null;
}

export function newStoryState(): StoryState {
  return {
    mode: 'main_menu',
    place: 'gao_village',
    walker: walkerAt(markOf(mapOf(PLACES.gao_village), 'start'), 'n'),
    quietSteps: STORY.leastQuietSteps,
    shrine: 'gao_shrine',
    talks: [],
    line: 0,
    heard: [],
    opened: [],
    kills: {},
    tracked: null,
  };
}

function hasItsLine({ mode, talks, line }: StoryState): boolean {
  return isTalking(mode) ? talks.length > 0 && line < SCRIPT[talks[0]].length : talks.length === 0;
}

export const storySchema: v.GenericSchema<StoryState> = v.pipe(
  v.object({
    mode: v.picklist(STORY_MODES),
    place: v.picklist(PLACE_IDS),
    walker: walkerSchema,
    quietSteps: whole,
    shrine: v.picklist(SPOT_IDS),
    talks: v.array(v.picklist(TALK_IDS)),
    line: whole,
    heard: v.array(v.picklist(TALK_IDS)),
    opened: v.array(v.picklist(SPOT_IDS)),
    kills: v.record(v.picklist(FOE_IDS), whole),
    tracked: v.nullable(v.picklist(QUEST_IDS)),
  }),
  v.check((story) => hasItsLine(story)),
);

import * as v from 'valibot';
import { FOE_IDS, type FoeId } from '../../../data/duel/foes';
import { PLACE_IDS, PLACES, SPOT_IDS, type PlaceId, type SpotId } from '../../../data/story/maps';
import { QUEST_IDS, type QuestId } from '../../../data/story/quests';
import { WATERS, WINDS, type Water, type Wind } from '../../../data/story/mazes';
import { STORY } from '../../../data/story/tuning';
import { SCRIPT, TALK_IDS, type TalkId } from '../../../data/text/story/script';
import { whole } from '../../core';
import { mapOf, markOf, tileSchema, walkerAt, walkerSchema, type Tile, type Walker } from '../../world';
import { isTalking, STORY_MODES, type StoryMode } from './modes';

/** How the floor that the party is on stands. It starts afresh on each arrival. */
export interface Maze {
  readonly water: Water;
  readonly wind: Wind;
  /** Where the party's double is, on a floor that has one. */
  readonly double: Tile | null;
}

export const STILL_MAZE: Maze = { water: 'dry', wind: WINDS[0], double: null };

export interface StoryState {
  mode: StoryMode;
  place: PlaceId;
  walker: Walker;
  maze: Maze;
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
    maze: STILL_MAZE,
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

const mazeSchema = v.object({ water: v.picklist(WATERS), wind: v.picklist(WINDS), double: v.nullable(tileSchema) });

export const storySchema: v.GenericSchema<unknown, StoryState> = v.pipe(
  v.object({
    mode: v.picklist(STORY_MODES),
    place: v.picklist(PLACE_IDS),
    walker: walkerSchema,
    maze: v.optional(mazeSchema, STILL_MAZE),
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

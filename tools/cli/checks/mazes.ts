import { PLACE_IDS, PLACES, SPOTS, spotsIn, type PlaceId } from '../../../assets/scripts/data/story/maps';
import type { TalkId } from '../../../assets/scripts/data/text/story/script';
import {
  chartOf,
  distancesTo,
  freshMaze,
  isShrine,
  junctionAt,
  landingAt,
  newStoryState,
  presentSpots,
  spotsInReach,
} from '../../../assets/scripts/rules/systems/story';
import { isOpen } from '../../../assets/scripts/rules/world';
import type { Case, Check } from './check';

/** From every way in, and after any moves at all, whatever no guard or door shuts off can still be got to. */
function neverStrands(place: PlaceId, heard: TalkId[]): Case[] {
  const story = { ...newStoryState(), place, heard };
  const spots = spotsInReach(story, place, landingAt(story, spotsIn(place)[0]).tile);
  const chart = chartOf(story);
  for (const id of spots.filter((each) => 'way' in SPOTS[each] || isShrine(each)))
    junctionAt(chart, { at: landingAt(story, id).tile, maze: freshMaze(story) });

  // A stance that opens the sealed door leads on to the floor's next chart.
  const junctions = Array.from(chart.junctions.values());
  const lasting = junctions.filter(({ exits }) => exits.length > 0 || chart.floor.seals.length === 0);
  const where = `places.${place}, after ${heard.at(-1) ?? 'arriving'}`;
  const hasFooting = junctions.every(({ at, maze }) => isOpen(chart.floor.ground(maze), at));
  const reached = spots.map((id): Case => [
    `${where}: ${id}`,
    lasting.every((each) => distancesTo(chart, id).has(each)),
  ]);
  const isCleared = spotsIn(place).every((id) => !SPOTS[id].until || heard.includes(SPOTS[id].until));
  const isWhole = !isCleared || spots.length === presentSpots(story).length;
  return [[`${where}: footing`, hasFooting], [`${where}: all in reach`, isWhole], ...reached];
}

export const MAZE_CHECK: Check = {
  id: 'mazes',
  rule: ['无论怎么走，迷宫都困不住人', 'No moves in a maze can strand the party, or put anything out of its reach'],
  cases: () =>
    PLACE_IDS.filter((place) => PLACES[place].maze).flatMap((place) => {
      // A floor lists its way in first, and its guards and doors in the order in which they are met.
      const openings = spotsIn(place).flatMap((id) => SPOTS[id].until ?? []);
      return [[], ...openings.map((_, index) => openings.slice(0, index + 1))].flatMap((heard) =>
        neverStrands(place, heard),
      );
    }),
};

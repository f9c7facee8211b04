// Finds the way to a quest's goal, across maps. The tracked goal's button and the bot both follow it.
import { HURDLES } from '../../../data/story/acts';
import { SPOTS, type PlaceId, type SpotId } from '../../../data/story/maps';
import { QUESTS, type Goal, type QuestId } from '../../../data/story/quests';
import type { TalkId } from '../../../data/text/story/script';
import type { GameState } from '../../core';
import { canReachBeside, stepsBetween, type Tile } from '../../world';
import { hasHeard } from './cues';
import { fairGround, isPassable, landingAt, otherEnd, presentSpots, tileOf } from './places';
import { mainQuest, statusOf } from './quests';
import { shutChests } from './rewards';
import type { StoryState } from './state';

/** A spot on this map to walk to. On a hunt it is only somewhere to walk, and is not to be used. */
export interface Stop {
  spot: SpotId;
  isHunt?: boolean;
}

export function spotsInReach(story: StoryState, place = story.place, from = story.walker.to): SpotId[] {
  const ground = fairGround(story, place);
  return presentSpots(story, place).filter((id) => canReachBeside(ground, from, tileOf(id)));
}

/** For every spot that can be got to, the first thing to use on the way there. The nearest maps come first. */
function firstHops(story: StoryState): Map<SpotId, SpotId> {
  const hops = new Map<SpotId, SpotId>();
  const starts: { place: PlaceId; tile: Tile; hop?: SpotId }[] = [{ place: story.place, tile: story.walker.to }];
  for (let start = starts.shift(); start; start = starts.shift()) {
    for (const id of spotsInReach(story, start.place, start.tile)) {
      if (hops.has(id)) continue;
      const [spot, hop] = [SPOTS[id], start.hop ?? id];
      hops.set(id, hop);
      if ('way' in spot && isPassable(story, spot)) starts.push({ ...landingAt(story, otherEnd(id, spot)), hop });
    }
  }
  return hops;
}

function goalSpots(story: StoryState, goal: Goal): SpotId[] {
  if ('spot' in goal) return [goal.spot];
  if ('clues' in goal) return goal.clues.flatMap(([spot, talk]) => (hasHeard(story, talk) ? [] : spot));
  if ('place' in goal) return presentSpots(story, goal.place);
  if (goal.shop) return [goal.shop];
  return shutChests(story).filter((id) => {
    const spot = SPOTS[id];
    return 'holds' in spot && spot.holds.items?.[goal.item] !== undefined;
  });
}

/** The spots that would move a quest on. */
function leadsOf(state: GameState, quest: QuestId): SpotId[] {
  const { giver, taker = giver, goal } = QUESTS[quest];
  const status = statusOf(state, quest);
  if (status === 'under_way') return goalSpots(state.story, goal);
  return status === 'ready' ? [taker] : status === 'offered' ? [giver] : [];
}

/** The talk that takes a hurdle out of the way: the one after a guard is beaten, or a lever's own. */
function clearedBy(hurdle: SpotId): TalkId[] {
  const spot = SPOTS[hurdle];
  return 'says' in spot ? [spot.until ?? spot.says[0]] : [];
}

function isInReachPast(story: StoryState, hurdles: readonly SpotId[], leads: readonly SpotId[]): boolean {
  const hops = firstHops({ ...story, heard: story.heard.concat(hurdles.flatMap(clearedBy)) });
  return leads.some((id) => hops.has(id));
}

/** The first thing to use on the way to the nearest lead, or else to a hurdle that there is no way round. */
function hopTowards(story: StoryState, leads: readonly SpotId[]): SpotId | undefined {
  const hops = firstHops(story);
  const nearest = Array.from(hops.keys()).find((id) => leads.includes(id));
  if (nearest) return hops.get(nearest);

  let left = HURDLES.filter((id) => !leads.includes(id) && !clearedBy(id).some((talk) => hasHeard(story, talk)));
  if (!isInReachPast(story, left, leads)) return undefined;
  for (const hurdle of left) {
    const others = left.filter((id) => id !== hurdle);
    if (isInReachPast(story, others, leads)) left = others;
    else if (hops.has(hurdle)) return hops.get(hurdle);
  }
}

function huntingStop(story: StoryState): Stop {
  const distance = (id: SpotId): number => stepsBetween(story.walker.to, tileOf(id));
  return { spot: spotsInReach(story).reduce((a, b) => (distance(b) > distance(a) ? b : a)), isHunt: true };
}

/** While the goal is out of reach, this leads to what bars the way, or else along the main quest. */
export function nextStop(state: GameState, quest: QuestId): Stop | undefined {
  const { story } = state;
  const { goal } = QUESTS[quest];
  if ('place' in goal && goal.place === story.place && statusOf(state, quest) === 'under_way')
    return huntingStop(story);

  const main = mainQuest(state);
  const spot = hopTowards(story, leadsOf(state, quest)) ?? (main && hopTowards(story, leadsOf(state, main)));
  return spot && { spot };
}

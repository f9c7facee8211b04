// Walking about, and using what is there.
import { PLACES, SPOTS, spotsIn, type SpotId } from '../../../data/story/maps';
import type { Chest, Way } from '../../../data/story/place';
import { STORY } from '../../../data/story/tuning';
import { drawBelow, drawFrom, type Game, type Refusal } from '../../core';
import { DIRECTIONS, face, isOpen, nearestOpen, startStep, stepsBetween, walkerAt, type Direction } from '../../world';
import { startDuel } from '../duel';
import { hasHeard } from './cues';
import { floorOf, gustAt, isSolved, sealedDoor, stanceOf, stepped, worked } from './mazes';
import { enterMode } from './modes';
import { groundIn, isPassable, isShrine, otherEnd, presentSpots, tileOf } from './places';
import { pay } from './rewards';
import { moveTo, startTalk } from './talks';
import { topicOf } from './topics';

export function enterStory(game: Game): undefined {
  const { story } = game.state;
  // A map may have been edited since the save.
  const ground = groundIn(story);
  if (!isOpen(ground, story.walker.to))
    story.walker = walkerAt(nearestOpen(ground, story.walker.to) ?? story.walker.to);
  if (hasHeard(story, 'prologue')) enterMode(game, 'explore');
  else startTalk(game, 'prologue');
}

function riskEncounter(game: Game): void {
  const { state } = game;
  const { prowlers } = PLACES[state.story.place];
  if (!prowlers) return;
  if (state.story.quietSteps > 0) {
    state.story.quietSteps -= 1;
    return;
  }
  state.story.quietSteps =
    STORY.leastQuietSteps + drawBelow(game, 'story', STORY.mostQuietSteps - STORY.leastQuietSteps + 1);
  startDuel(game, drawFrom(game, 'story', prowlers));
  enterMode(game, 'battle');
}

/** While the wind has the party, a step in any direction goes downwind, and nothing waylays it. */
export function step(game: Game, direction: Direction): Refusal | undefined {
  const { story, now } = game.state;
  const { walker } = story;
  if (walker.arrivesAt >= now + STORY.strideMs) return { reason: 'out_of_breath' };
  const floor = floorOf(story);
  const gust = gustAt(floor, stanceOf(story));
  const stance = DIRECTIONS.includes(direction) && stepped(floor, stanceOf(story), gust ?? direction);
  if (!stance) return { reason: 'way_blocked' };

  const startAt = now - walker.arrivesAt < STORY.graceMs ? walker.arrivesAt : now;
  startStep(walker, stance.at, startAt, gust ? STORY.blownTileMs : STORY.tileMs);
  story.maze = stance.maze;
  if (isSolved(floor, stance)) unseal(game);
  else if (!gust) riskEncounter(game);
}

function unseal(game: Game): void {
  const { story } = game.state;
  const door = sealedDoor(story);
  const opening = door && SPOTS[door].until;
  if (opening) startTalk(game, opening);
}

function takeWay(game: Game, id: SpotId, way: Way): void {
  const { story } = game.state;
  if (way.barred && !isPassable(story, way)) return startTalk(game, way.barred);
  moveTo(story, otherEnd(id, way));
  const { greeting, prowlers } = PLACES[story.place];
  if (!greeting || hasHeard(story, greeting)) return;
  // Nobody should be dragged back a whole act for having walked past a shrine.
  if (!prowlers) story.shrine = spotsIn(story.place).find(isShrine) ?? story.shrine;
  startTalk(game, greeting);
}

function openChest(game: Game, id: SpotId, { holds }: Chest): void {
  game.state.story.opened.push(id);
  pay(game, holds);
}

export function use(game: Game, id: SpotId): Refusal | undefined {
  const { story } = game.state;
  if (!presentSpots(story).includes(id) || stepsBetween(story.walker.to, tileOf(id)) > 1)
    return { reason: 'out_of_reach' };
  if (gustAt(floorOf(story), stanceOf(story))) return { reason: 'out_of_reach' };
  if (story.opened.includes(id)) return { reason: 'chest_empty' };

  const spot = SPOTS[id];
  const topic = topicOf(game.state, id);
  face(story.walker, tileOf(id));
  if (isShrine(id)) story.shrine = id;
  if ('way' in spot) takeWay(game, id, spot);
  else if ('holds' in spot) openChest(game, id, spot);
  else if ('works' in spot) story.maze = worked(story.maze, spot);
  else if (topic) startTalk(game, topic.talk);
}

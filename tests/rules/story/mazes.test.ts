import type { SpotId } from '../../../assets/scripts/data/story/maps';
import type { Game } from '../../../assets/scripts/rules';
import { moveTo } from '../../../assets/scripts/rules/systems/story/talks';
import { walkerAt, type Direction } from '../../../assets/scripts/rules/world';
import { reloaded } from '../scenario';
import { storyAfter, stride } from './journey';

function arriveAt(spot: SpotId): Game {
  const game = storyAfter();
  moveTo(game.state.story, spot);
  game.state.story.quietSteps = 1000;
  return game;
}

function stepFrom(game: Game, x: number, y: number, direction: Direction) {
  game.state.story.walker = walkerAt({ x, y });
  return stride(game, { type: 'StoryStep', direction })?.reason ?? 'walks';
}

function work(game: Game, spot: SpotId, x: number, y: number) {
  game.state.story.walker = walkerAt({ x, y });
  expect(stride(game, { type: 'UseSpot', spot })).toBeUndefined();
}

it('opens gullies when dry, rafts when flooded and cisterns when frozen, and freezes nothing that is dry', () => {
  const game = arriveAt('yard_down');
  const gullyRaftCistern = () => [stepFrom(game, 4, 12, 'n'), stepFrom(game, 8, 19, 'n'), stepFrom(game, 4, 19, 'n')];
  work(game, 'yard_frost', 7, 8);
  expect(gullyRaftCistern()).toEqual(['walks', 'way_blocked', 'way_blocked']);
  work(game, 'yard_rain', 6, 20);
  expect(gullyRaftCistern()).toEqual(['way_blocked', 'walks', 'way_blocked']);
  work(game, 'yard_frost', 7, 8);
  expect(gullyRaftCistern()).toEqual(['walks', 'walks', 'walks']);
  expect(reloaded(game).state.story.maze.water).toBe('frozen');
  moveTo(game.state.story, 'yard_up');
  expect(game.state.story.maze.water).toBe('dry');
});

it('blows whoever is on sand downwind, and turns wind and flame at a bell', () => {
  const game = arriveAt('slope_foot');
  const { story } = game.state;
  stepFrom(game, 5, 19, 'n');
  stride(game, { type: 'StoryStep', direction: 'n' });
  expect(story.walker.to).toEqual({ x: 5, y: 19 });
  expect(stepFrom(game, 7, 19, 'e')).toBe('way_blocked');
  work(game, 'foot_bell', 6, 16);
  expect([story.maze.wind, stepFrom(game, 7, 19, 'e'), stepFrom(game, 7, 19, 'n')]).toEqual([
    'w',
    'walks',
    'way_blocked',
  ]);
});

it('has the double mirror each step that he can, and opens the door with both on their seals', () => {
  const game = arriveAt('falls_out');
  const { story } = game.state;
  const walk = (...steps: Direction[]) => steps.forEach((direction) => stride(game, { type: 'StoryStep', direction }));
  walk('w');
  expect([story.walker.to, story.maze.double]).toEqual([
    { x: 2, y: 18 },
    { x: 10, y: 18 },
  ]);
  walk('e', 'n', 'n');
  expect([story.walker.to, story.maze.double]).toEqual([
    { x: 3, y: 16 },
    { x: 9, y: 16 },
  ]);
  // A crate stops the double.
  walk('n');
  expect([story.walker.to, story.maze.double]).toEqual([
    { x: 3, y: 15 },
    { x: 9, y: 16 },
  ]);
  story.maze = { ...story.maze, double: { x: 8, y: 13 } };
  expect([stepFrom(game, 3, 14, 'w'), story.talks]).toEqual(['walks', ['falls_opened']]);
});

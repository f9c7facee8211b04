import { SPOTS, type SpotId } from '../../../assets/scripts/data/story/maps';
import type { TalkId } from '../../../assets/scripts/data/text/story/script';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import type { Move } from '../../../assets/scripts/rules/systems/story';
import { isTalking } from '../../../assets/scripts/rules/systems/story/modes';
import { choicesOf, moveTo } from '../../../assets/scripts/rules/systems/story/talks';
import { gameAt } from '../scenario';

/** The story under way, with these talks behind it. */
export function storyAfter(heard: TalkId[] = [], seed = 1): Game {
  const game = gameAt({ stage: 41, gold: 100_000, seed, holding: true });
  Object.assign(game.state.story, { mode: 'explore', heard: ['prologue', 'prologue_road', ...heard] });
  return game;
}

export function visit(game: Game, spot: SpotId) {
  moveTo(game.state.story, spot);
  expect(game.state.story.place).toBe(SPOTS[spot].place);
  return dispatch(game, { type: 'UseSpot', spot });
}

/** To the end of what is being said, or to its next choice. */
export function listen(game: Game) {
  const { story } = game.state;
  while (isTalking(story.mode) && choicesOf(story).length === 0) dispatch(game, { type: 'NextLine' });
}

export function talkTo(game: Game, spot: SpotId, choice?: TalkId) {
  visit(game, spot);
  listen(game);
  if (choice) dispatch(game, { type: 'ChooseReply', choice });
  listen(game);
}

/** A move with no wait for the step before it. */
export function stride(game: Game, move: Move) {
  game.state.story.walker.arrivesAt = game.state.now;
  return dispatch(game, move);
}

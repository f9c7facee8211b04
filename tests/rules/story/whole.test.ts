import { ACTS } from '../../../assets/scripts/data/story/acts';
import { QUEST_IDS, QUESTS } from '../../../assets/scripts/data/story/quests';
import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { findHero } from '../../../assets/scripts/rules/party/state';
import { ownedCount } from '../../../assets/scripts/rules/party/warehouse/stock';
import { endingOf, isDone, shutChests, trackedQuest } from '../../../assets/scripts/rules/systems/story';
import { STORY_MODES } from '../../../assets/scripts/rules/systems/story/modes';
import { tendStory } from '../../../tools/bots/story';
import { gameAt, reloaded } from '../scenario';

const MOST_SECONDS = 3600;

const FIRST_BOOK = QUEST_IDS.filter((id) => ACTS[QUESTS[id].act].book === 'dead_letters');

const isOver = (game: Game) => !trackedQuest(game.state);

function play(ending: 'delivered' | 'returned', between = (game: Game) => game) {
  let game = gameAt({ stage: 41 });
  for (let second = 0; second < MOST_SECONDS && !isOver(game); second++) {
    tendStory(game, ending);
    advance(game, 1000);
    game = between(game);
  }
  return game;
}

describe('the bot, in the first book', () => {
  const plain = play('delivered');

  it.each([
    ['delivered', 'taibai'],
    ['returned', 'rooster_star'],
  ] as const)('does every quest and opens every chest on its way to the ending "%s"', (ending, companion) => {
    const { state } = ending === 'delivered' ? plain : play(ending);
    expect(endingOf(state.story, 'dead_letters')).toBe(ending);
    expect(QUEST_IDS.filter((id) => isDone(state.story, id))).toEqual(FIRST_BOOK);
    expect(shutChests(state.story)).toEqual([]);
    expect(findHero(state, companion)).toBeDefined();
    expect(
      ['pass_flowing_sands', 'pass_lotus_caves', 'pass_heaven_river'].map((pass) => ownedCount(state.items, pass)),
    ).toEqual([1, 1, 1]);
  });

  it('ends in the same state when the game is saved and reloaded in every mode', () => {
    const modes = new Set();
    let last = '';
    const game = play('delivered', (current) => {
      const { mode, line } = current.state.story;
      if (mode === 'explore' && !modes.has('game_menu')) {
        dispatch(current, { type: 'OpenStoryMenu' });
        const inMenu = reloaded(current);
        modes.add(inMenu.state.story.mode);
        dispatch(inMenu, { type: 'ResumeStory' });
        return inMenu;
      }
      const isDue = mode !== last || line === 2 || current.state.now % 20_000 === 0;
      last = mode;
      modes.add(mode);
      return isDue ? reloaded(current) : current;
    });
    expect(modes).toEqual(new Set(STORY_MODES));
    expect(stateHash(game.state)).toBe(stateHash(plain.state));
  });
});

import { ITEMS } from '../../../assets/scripts/data/items';
import { SPOT_IDS, SPOTS } from '../../../assets/scripts/data/story/maps';
import { QUEST_IDS } from '../../../assets/scripts/data/story/quests';
import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { FairDice, seedAfter } from '../../../assets/scripts/rules/core/dice';
import { findHero } from '../../../assets/scripts/rules/party/state';
import { countOf, ownedCount, takeItems } from '../../../assets/scripts/rules/party/warehouse/stock';
import { finish } from '../../../assets/scripts/rules/systems/duel/battle';
import { showResult } from '../../../assets/scripts/rules/systems/story/battles';
import { nextStop, spotsInReach } from '../../../assets/scripts/rules/systems/story/guide';
import { STORY_MODES } from '../../../assets/scripts/rules/systems/story/modes';
import { groundIn, tileOf } from '../../../assets/scripts/rules/systems/story/places';
import { endingOf, isDone, statusOf, trackedQuest } from '../../../assets/scripts/rules/systems/story/quests';
import { choicesOf } from '../../../assets/scripts/rules/systems/story/talks';
import { findPathBeside } from '../../../assets/scripts/rules/world/paths';
import { walkerAt } from '../../../assets/scripts/rules/world/walker';
import { tendStory } from '../../../tools/bots/story';
import { gameAt, reloaded } from '../scenario';

const MOST_SECONDS = 3600;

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

describe('the bot', () => {
  const plain = play('delivered');

  it.each([
    ['delivered', 'taibai'],
    ['returned', 'rooster_star'],
  ] as const)('does every quest and opens every chest on its way to the ending "%s"', (ending, companion) => {
    const { state } = ending === 'delivered' ? plain : play(ending);
    expect(endingOf(state.story)).toBe(ending);
    expect(QUEST_IDS.filter((id) => !isDone(state.story, id))).toEqual([]);
    expect(SPOT_IDS.filter((id) => 'holds' in SPOTS[id] && !state.story.opened.includes(id))).toEqual([]);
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

/** Uses whatever is in reach, says anything, sells all that sells and loses fights, and now and then follows a quest. */
function blunder(game: Game, pick: <T>(options: readonly T[]) => T) {
  const { state } = game;
  const { story, duel } = state;
  if (story.mode === 'battle') {
    finish(game, duel.battle, pick(['won', 'won', 'won', 'lost']));
    return showResult(game);
  }
  if (story.talks.length > 0) {
    const choices = choicesOf(story);
    return dispatch(game, choices.length > 0 ? { type: 'ChooseReply', choice: pick(choices) } : { type: 'SkipTalk' });
  }
  if (story.mode !== 'explore') return tendStory(game);

  const sellable = state.items.entries.map(({ item }) => item).filter((item) => ITEMS[item].value > 0);
  takeItems(
    game,
    sellable.map((item) => ({ item, count: countOf(state, item) })),
  );
  const open = QUEST_IDS.filter((id) => !['hidden', 'done'].includes(statusOf(state, id)));
  const quest = pick([trackedQuest(state), trackedQuest(state), trackedQuest(state), pick(open), undefined]);
  const stop = (quest && nextStop(state, quest)) ?? { spot: pick(spotsInReach(story)) };
  // Walking is left out, so the random encounters of a hunt are counted here.
  if (stop.isHunt)
    for (const foe of ['hill_wolf', 'lantern_ghost', 'shrimp_soldier']) story.kills[foe] = (story.kills[foe] ?? 0) + 1;
  story.walker = walkerAt(
    findPathBeside(groundIn(story), story.walker.to, tileOf(stop.spot)).at(-1) ?? story.walker.to,
  );
  dispatch(game, { type: 'UseSpot', spot: stop.spot });
}

it.each([1, 2, 3, 4])('cannot be blocked by any order of quests, sales, choices or defeats (seed %i)', (seed) => {
  const game = gameAt({ stage: 41, gold: 1e9, seed });
  const dice = new FairDice(seedAfter(seed, 1 / 4));
  const pick = <T>(options: readonly T[]) => options[Math.floor(dice.roll() * options.length)];
  for (let move = 0; move < 6000 && !isOver(game); move++) blunder(game, pick);
  expect(QUEST_IDS.filter((id) => !isDone(game.state.story, id))).toEqual([]);
  expect(endingOf(game.state.story)).toBeDefined();
});

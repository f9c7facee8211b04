import { ITEMS } from '../../../assets/scripts/data/items';
import { PLACES } from '../../../assets/scripts/data/story/maps';
import { QUEST_IDS } from '../../../assets/scripts/data/story/quests';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { FairDice, seedAfter } from '../../../assets/scripts/rules/core/dice';
import { countOf, takeItems } from '../../../assets/scripts/rules/party/warehouse/stock';
import { finish } from '../../../assets/scripts/rules/systems/duel/battle';
import {
  choicesOf,
  endingOf,
  groundIn,
  isDone,
  moveTowards,
  nextStop,
  spotsInReach,
  statusOf,
  tileOf,
  trackedQuest,
  type Stop,
} from '../../../assets/scripts/rules/systems/story';
import { showResult } from '../../../assets/scripts/rules/systems/story/battles';
import { DIRECTIONS, findPathBeside, walkerAt } from '../../../assets/scripts/rules/world';
import { tendStory } from '../../../tools/bots/story';
import { gameAt } from '../scenario';
import { stride } from './journey';

type Pick = <T>(options: readonly T[]) => T;

/** Walking is left out, so the random encounters of a hunt are counted here. */
function leap(game: Game, { spot, isHunt }: Stop) {
  const { story } = game.state;
  if (isHunt)
    for (const foe of ['hill_wolf', 'lantern_ghost', 'shrimp_soldier']) story.kills[foe] = (story.kills[foe] ?? 0) + 1;
  story.walker = walkerAt(findPathBeside(groundIn(story), story.walker.to, tileOf(spot)).at(-1) ?? story.walker.to);
  dispatch(game, { type: 'UseSpot', spot });
}

/** A maze is walked step by step: a few at random, and then by "Lead on". */
function stumble(game: Game, { spot }: Stop, pick: Pick) {
  const { story } = game.state;
  for (let steps = pick([0, 2, 6]); steps > 0; steps--)
    stride(game, { type: 'StoryStep', direction: pick(DIRECTIONS) });
  while (story.mode === 'explore') {
    const move = moveTowards(story, spot);
    if (stride(game, move) || (move.type === 'UseSpot' && move.spot === spot)) return;
  }
}

/** Uses whatever is in reach, says anything, sells all that sells and loses fights, and now and then follows a quest. */
function blunder(game: Game, pick: Pick) {
  const { state } = game;
  const { story, duel } = state;
  if (story.mode === 'battle') {
    finish(game, duel.battle, pick(['won', 'won', 'won', 'won', 'won', 'lost']));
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
  if (PLACES[story.place].maze) stumble(game, stop, pick);
  else leap(game, stop);
}

function play(seed: number) {
  const game = gameAt({ stage: 41, cleared: 631, gold: 1e300, seed });
  const dice = new FairDice(seedAfter(seed, 1 / 4));
  const pick: Pick = (options) => options[Math.floor(dice.roll() * options.length)];
  const { story } = game.state;
  for (let move = 0; move < 20_000 && (trackedQuest(game.state) || story.talks.length > 0); move++) blunder(game, pick);
  return story;
}

it('finishes every quest in any order, whatever is sold, said or lost, and comes to every ending', () => {
  const stories = [3, 4, 5].map(play);
  expect(stories.flatMap((story) => QUEST_IDS.filter((id) => !isDone(story, id)))).toEqual([]);
  const endings = stories.flatMap((story) => [endingOf(story, 'dead_letters'), endingOf(story, 'unsent_letters')]);
  expect(new Set(endings)).toEqual(new Set(['delivered', 'returned', 'every_word', 'to_be_called_for', 'quiet_night']));
});

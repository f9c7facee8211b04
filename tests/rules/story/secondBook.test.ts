import { QUEST_IDS } from '../../../assets/scripts/data/story/quests';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { ownedCount } from '../../../assets/scripts/rules/party/warehouse/stock';
import {
  endingOf,
  hasHeard,
  isDone,
  nextStop,
  presentSpots,
  shutChests,
  statusOf,
  trackedQuest,
  waitingAct,
} from '../../../assets/scripts/rules/systems/story';
import { hasStoryWork } from '../../../assets/scripts/rules/systems/story/attention';
import { tendStory } from '../../../tools/bots/story';
import { keptGame } from '../save/keptSaves';
import { reloaded } from '../scenario';
import { storyAfter, talkTo } from './journey';

/** The road is left out: only the clock that the walker goes by is moved on. */
function playOn(game: Game, isOver: () => boolean) {
  for (let second = 0; second < 3000 && !isOver(); second++) {
    tendStory(game);
    game.state.story.walker.arrivesAt = game.state.now;
  }
}

describe('a save of the first release', () => {
  it('that had finished the story goes on through the whole second book', () => {
    const game = keptGame('format-2-stage-810');
    const { story } = game.state;
    playOn(game, () => !trackedQuest(game.state) && story.mode === 'explore');
    expect(QUEST_IDS.filter((id) => !isDone(story, id))).toEqual([]);
    // These are in the first book's dungeons, and newer than the save.
    expect(shutChests(story)).toEqual(['den_press', 'stage_bones', 'school_locker']);
    expect([endingOf(story, 'dead_letters'), endingOf(story, 'unsent_letters')]).toEqual(['delivered', 'every_word']);
    expect([hasHeard(story, 'rain_from_heaven'), hasHeard(story, 'rain_from_ditch')]).toEqual([true, false]);
    expect(reloaded(game).state.story).toEqual(story);
  });

  it('that was in the third act finishes it, waits for the road, and goes on to Cart-Slow', () => {
    const game = keptGame('format-2-trip');
    const { story, road } = game.state;
    dispatch(game, { type: 'LeaveLand' });
    playOn(game, () => !trackedQuest(game.state) && story.mode === 'explore');
    expect([endingOf(story, 'dead_letters'), statusOf(game.state, 'no_sender')]).toEqual(['delivered', 'hidden']);
    road.highestStage = 271;
    playOn(game, () => isDone(story, 'no_sender'));
    expect(story.place).toBe('cart_slow');
  });
});

describe('an act', () => {
  it('opens at its stage, with a dot and a lead to Nine, until it is begun', () => {
    const game = keptGame('format-2-stage-810');
    const { state } = game;
    const told = () => [waitingAct(state), hasStoryWork(state), trackedQuest(state)];
    state.road.highestStage = 270;
    expect(told()).toEqual([undefined, false, undefined]);
    state.road.highestStage = 271;
    expect(told()).toEqual(['cart', true, 'no_sender']);
    expect(nextStop(state, 'no_sender')).toEqual({ spot: 'river_nine' });
    talkTo(game, 'river_nine');
    expect(told()).toEqual([undefined, false, 'no_sender']);
  });

  it('waits for the act before it, however far the road has got', () => {
    const { state } = storyAfter(['last_bundle_done', 'no_sender_offer']);
    state.road.highestStage = 810;
    expect([waitingAct(state), statusOf(state, 'silk_pulse')]).toEqual([undefined, 'hidden']);
  });

  it.each([
    [
      ['delivered', 'bear_hire'],
      ['cart_bear', 'cart_taibai'],
    ],
    [
      ['returned', 'bear_banish'],
      ['cart_wolf', 'cart_jin'],
    ],
  ] as const)('remembers %j of the first book', (heard, visitors) => {
    const strangers = presentSpots(storyAfter().state.story, 'cart_slow');
    const present = presentSpots(storyAfter([...heard]).state.story, 'cart_slow');
    expect(present.filter((id) => !strangers.includes(id))).toEqual(visitors);
  });
});

it.each([
  ['guess_stone', 1],
  ['guess_peach', 0],
] as const)('closes an inquiry on the verdict %s once every clue is heard, and pays %i token', (verdict, tokens) => {
  const game = storyAfter(['cart_arrival', 'in_the_cabinet_offer']);
  talkTo(game, 'red_cabinet');
  expect(statusOf(game.state, 'in_the_cabinet')).toBe('under_way');
  talkTo(game, 'hauler');
  talkTo(game, 'acolyte', verdict);
  expect([statusOf(game.state, 'in_the_cabinet'), ownedCount(game.state.items, 'recruit_token')]).toEqual([
    'done',
    tokens,
  ]);
});

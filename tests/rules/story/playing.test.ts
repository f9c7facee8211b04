import { dispatch } from '../../../assets/scripts/rules';
import { admit } from '../../../assets/scripts/rules/party/party';
import { findHero } from '../../../assets/scripts/rules/party/state';
import { addItem, ownedCount } from '../../../assets/scripts/rules/party/warehouse/stock';
import { finish } from '../../../assets/scripts/rules/systems/duel/battle';
import { showResult } from '../../../assets/scripts/rules/systems/story/battles';
import { nextStop } from '../../../assets/scripts/rules/systems/story/guide';
import { enterMode, mayEnter, STORY_MODES } from '../../../assets/scripts/rules/systems/story/modes';
import { endingOf } from '../../../assets/scripts/rules/systems/story/acts';
import { journalOf, statusOf, trackedQuest } from '../../../assets/scripts/rules/systems/story/quests';
import { wareCost } from '../../../assets/scripts/rules/systems/story/shop';
import { choicesOf, moveTo, startTalk } from '../../../assets/scripts/rules/systems/story/talks';
import { topicOf } from '../../../assets/scripts/rules/systems/story/topics';
import { craftRefusal, knownRecipes } from '../../../assets/scripts/rules/systems/trade/forge';
import { gameAt } from '../scenario';
import { listen, storyAfter, talkTo, visit } from './journey';

describe('the modes', () => {
  it('let a battle end only in its result, and a shop open only from a talk', () => {
    expect(STORY_MODES.filter((mode) => mayEnter('battle', mode))).toEqual(['battle_result']);
    expect(STORY_MODES.filter((mode) => mayEnter(mode, 'shop'))).toEqual(['dialogue']);
    expect(() => enterMode(storyAfter(), 'shop')).toThrow('The story cannot go from explore to shop');
  });

  it('stay shut until stage 40, and then open on the prologue', () => {
    expect(dispatch(gameAt({ stage: 40 }), { type: 'EnterStory' })).toEqual({
      reason: 'feature_closed',
      feature: 'story',
    });
    const game = gameAt({ stage: 41 });
    dispatch(game, { type: 'EnterStory' });
    expect(game.state.story).toMatchObject({ mode: 'cutscene', talks: ['prologue'], line: 0 });
  });

  it('pause the walk while the menu is open', () => {
    const game = storyAfter();
    dispatch(game, { type: 'OpenStoryMenu' });
    expect(dispatch(game, { type: 'StoryStep', direction: 'n' })).toEqual({ reason: 'story_busy' });
    dispatch(game, { type: 'ResumeStory' });
    expect(dispatch(game, { type: 'StoryStep', direction: 'n' })).toBeUndefined();
  });
});

describe('walking', () => {
  it('goes five tiles a second at most, and not through people', () => {
    const game = storyAfter();
    const refusals = [1, 2, 3, 4, 5, 6].map(() => dispatch(game, { type: 'StoryStep', direction: 'n' })?.reason);
    expect(refusals).toEqual([undefined, undefined, undefined, undefined, undefined, 'out_of_breath']);
    moveTo(game.state.story, 'squire');
    expect(dispatch(game, { type: 'StoryStep', direction: 'n' })).toEqual({ reason: 'way_blocked' });
    expect(dispatch(game, { type: 'UseSpot', spot: 'smith' })).toEqual({ reason: 'out_of_reach' });
  });

  it('is turned back at a gate that the story has not opened, and led to whoever opens it', () => {
    const game = storyAfter(['lost_ladle_offer']);
    visit(game, 'gao_cave');
    expect(game.state.story).toMatchObject({ place: 'gao_village', talks: ['north_gate_shut'] });
    expect(nextStop(game.state, 'lost_ladle')).toEqual({ spot: 'squire' });
  });

  it('opens a chest once', () => {
    const game = storyAfter();
    visit(game, 'hall_nook');
    expect(visit(game, 'hall_nook')).toEqual({ reason: 'chest_empty' });
    expect(ownedCount(game.state.items, 'temple_tea')).toBe(2);
  });

  it('starts again from the last shrine after a defeat, with nothing lost and the guard still there', () => {
    const game = storyAfter();
    talkTo(game, 'den_shrine');
    talkTo(game, 'bear');
    finish(game, game.state.duel.battle, 'lost');
    showResult(game);
    dispatch(game, { type: 'LeaveBattle' });
    expect(game.state.story).toMatchObject({ walker: { to: { x: 19, y: 10 } }, talks: ['dragged_back'], kills: {} });
    expect(game.state.gold).toBe(100_000);
    expect(topicOf(game.state, 'bear').talk).toBe('bear_stop');
  });
});

describe('talks and quests', () => {
  it('take a quest from hidden to done, and pay once', () => {
    const game = storyAfter();
    const seen = [statusOf(game.state, 'head_clerk'), statusOf(game.state, 'wrong_ox')];
    for (const spot of ['squire', 'gao_nine', 'squire', 'squire'] as const) {
      talkTo(game, spot);
      seen.push(statusOf(game.state, 'wrong_ox'));
    }
    expect(seen).toEqual(['hidden', 'offered', 'under_way', 'ready', 'done', 'done']);
    // Three minutes at 85 a second.
    expect([game.state.gold, ownedCount(game.state.items, 'herb_poultice')]).toEqual([115_300, 3]);
  });

  it('stop a skip at a choice, and show the choice in what people say later', () => {
    const game = storyAfter(['one_ox_offer', 'one_ox_errand']);
    visit(game, 'wang');
    expect(dispatch(game, { type: 'SkipTalk' })).toEqual({ reason: 'choice_awaited' });
    expect(dispatch(game, { type: 'ChooseReply', choice: 'seal_first' })).toEqual({ reason: 'no_such_choice' });
    dispatch(game, { type: 'ChooseReply', choice: 'ox_tell' });
    listen(game);
    expect(topicOf(game.state, 'niu').talk).toBe('niu_told');
  });

  it('bring a companion, or tokens for one who has joined already', () => {
    const [first, second] = [storyAfter(['lost_ladle_offer']), storyAfter(['lost_ladle_offer'])];
    admit(second, 'gao_cuilan');
    for (const game of [first, second]) {
      visit(game, 'den_bedside');
      talkTo(game, 'cuilan', 'ladle_own');
      expect(findHero(game.state, 'gao_cuilan')).toBeDefined();
      expect(ownedCount(game.state.items, 'cuilans_ladle')).toBe(0);
    }
    expect([first, second].map(({ state }) => ownedCount(state.items, 'recruit_token'))).toEqual([0, 2]);
  });

  it('teach the forge a recipe', () => {
    const game = storyAfter(['wrong_ox_offer', 'wolf_trade_offer']);
    game.state.story.kills.hill_wolf = 4;
    expect(craftRefusal(game.state, 'iron_bun')).toEqual({ reason: 'recipe_untaught' });
    talkTo(game, 'smith');
    expect(knownRecipes(game.state)).toContain('iron_bun');
  });

  it.each([
    ['seal_first', 'seal_second', 'seal_last', 'delivered'],
    ['seal_first', 'seal_second', 'read_last', 'delivered'],
    ['seal_first', 'read_second', 'seal_last', 'delivered'],
    ['read_first', 'seal_second', 'seal_last', 'delivered'],
    ['read_first', 'read_second', 'seal_last', 'returned'],
    ['read_first', 'seal_second', 'read_last', 'returned'],
    ['seal_first', 'read_second', 'read_last', 'returned'],
    ['read_first', 'read_second', 'read_last', 'returned'],
  ] as const)('end after %s, %s and %s with the letters %s', (first, second, choice, ending) => {
    const game = storyAfter([first, second]);
    startTalk(game, 'last_bundle_done');
    listen(game);
    dispatch(game, { type: 'ChooseReply', choice });
    listen(game);
    expect([endingOf(game.state.story, 'dead_letters'), game.state.story.mode]).toEqual([ending, 'main_menu']);
    expect(game.state.story.heard.filter((talk) => talk.endsWith('ed_after'))).toEqual([`${ending}_after`]);
  });
});

describe('a town', () => {
  it('prices its remedies by the road’s income', () => {
    expect([40, 400].map((cleared) => wareCost(gameAt({ cleared }).state, 'temple_tea'))).toEqual([510, 4830]);
  });

  it('sells only its own stock, and no more than five of a kind', () => {
    const game = storyAfter();
    addItem(game, { item: 'temple_tea', count: 4 });
    talkTo(game, 'qian');
    const buy = (item) => dispatch(game, { type: 'BuyRemedy', item })?.reason;
    expect(['alms_feast', 'temple_tea', 'temple_tea'].map(buy)).toEqual(['not_on_offer', undefined, 'luggage_full']);
    expect(game.state.gold).toBe(99_490);
  });

  it('heals at the inn, for those who can pay', () => {
    const game = storyAfter();
    game.state.duel.party[0].wounds = 50;
    game.state.gold = 500;
    visit(game, 'liu');
    expect(dispatch(game, { type: 'ChooseReply', choice: 'liu_stay' })).toEqual({
      reason: 'not_enough_gold',
      missing: 10,
    });
    game.state.gold = 510;
    dispatch(game, { type: 'ChooseReply', choice: 'liu_stay' });
    listen(game);
    expect([game.state.gold, game.state.duel.party[0].wounds]).toEqual([0, 0]);
  });

  it('has a shrine that leads to the other towns that have been seen', () => {
    const game = storyAfter(['ridge_arrival']);
    visit(game, 'gao_shrine');
    expect(choicesOf(game.state.story)).toEqual(['to_homewait', 'never_mind']);
    dispatch(game, { type: 'ChooseReply', choice: 'to_homewait' });
    expect(game.state.story).toMatchObject({ mode: 'explore', place: 'homewait' });
  });
});

it('lists a quest that is on offer, and leads to its giver, but tracks none that is yet to come', () => {
  const game = storyAfter(['wrong_ox_offer']);
  expect(journalOf(game.state)).toEqual(['wrong_ox', 'one_ox', 'lost_ladle', 'wolf_trade', 'cloud_ladder']);
  expect(dispatch(game, { type: 'TrackQuest', quest: 'head_clerk' })).toEqual({ reason: 'quest_not_open' });
  dispatch(game, { type: 'TrackQuest', quest: 'one_ox' });
  expect(nextStop(game.state, trackedQuest(game.state))).toEqual({ spot: 'wang' });
});

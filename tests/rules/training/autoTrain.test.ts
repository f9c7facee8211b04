import { advance, dispatch } from '../../../assets/scripts/rules';
import { remedyCost } from '../../../assets/scripts/rules/systems/story/shop';
import { choiceCost, startTalk } from '../../../assets/scripts/rules/systems/story/talks';
import { gameAt, MINUTE } from '../scenario';

function training() {
  const game = gameAt({ stage: 30, cleared: 60, party: { wukong: 60, sha_wujing: 60 }, holding: true });
  dispatch(game, { type: 'SetAutoTrain', on: true });
  return game;
}

function inTheStory() {
  const game = training();
  Object.assign(game.state.story, { mode: 'explore', heard: ['prologue'] });
  advance(game, MINUTE);
  return game;
}

it('leaves the price of a night and of the dearest remedy at every moment of the story, and trains with the rest', () => {
  const game = inTheStory();
  const { state } = game;
  const trainedBefore = state.totals.levelsTrained;
  for (let second = 0; second < 600; second++) {
    advance(game, 1000);
    expect(state.gold).toBeGreaterThanOrEqual(choiceCost(state, 'liu_stay') + remedyCost(state, 'alms_feast'));
  }
  expect(state.totals.levelsTrained).toBeGreaterThan(trainedBefore);
});

it('lets the inn be paid just after it has trained', () => {
  const game = inTheStory();
  const { totals } = game.state;
  startTalk(game, 'liu_inn');
  dispatch(game, { type: 'SkipTalk' });
  for (const trained = totals.levelsTrained; totals.levelsTrained === trained;) advance(game, 100);
  expect(dispatch(game, { type: 'ChooseReply', choice: 'liu_stay' })).toBeUndefined();
});

it('waits for 10 seconds when it is held, and then goes on by itself', () => {
  const game = training();
  game.state.gold = 3610;
  dispatch(game, { type: 'HoldAutoTrain' });
  advance(game, 9999);
  expect(game.state.totals.levelsTrained).toBe(0);
  advance(game, 5000);
  expect(game.state.totals.levelsTrained).toBeGreaterThan(0);
});

it('keeps nothing back and waits for nobody in an absence', () => {
  const game = inTheStory();
  dispatch(game, { type: 'HoldAutoTrain' });
  dispatch(game, { type: 'Leave' });
  advance(game, 5000);
  const lowest = Math.min(...game.state.party.map(({ level }) => level));
  expect(game.state.gold).toBeLessThan(10 + lowest * lowest);
});

import { RELIC_IDS } from '../../../assets/scripts/data/relics';
import { ALL_VOW_TIERS } from '../../../assets/scripts/data/vows';
import { checkTrialCode, createGame, dispatch, stateHash, trialOn, type Game } from '../../../assets/scripts/rules';
import { hasWork } from '../../../assets/scripts/rules/core';
import { countOf } from '../../../assets/scripts/rules/party';
import { attempt, bestOn } from '../../../assets/scripts/rules/systems/dayTrial';
import { tryDayTrial } from '../../../tools/bots/dayTrial';
import { keptGame } from '../save/keptSaves';
import { eventsOf, gameAt, only, reloaded } from '../scenario';
import { DAY, fight, gameOn, modelOn, plainOn, resealed } from './trials';

const setDay = (game: Game, day: number) => dispatch(game, { type: 'SetDay', day });

function prizesOf(game: Game, act: () => unknown) {
  const prizes = only('PrizesPaid', eventsOf(game, act)).flatMap((event) => event.prizes);
  return prizes.map(({ kind, count }) => `${count} ${kind}`);
}

it('gives the same code in a bare game and in one at the end of the road', () => {
  const [bare, late] = [gameOn(DAY), keptGame('format-2-stage-810')];
  dispatch(late, { type: 'Return' });
  setDay(late, DAY);
  expect([fight(bare, modelOn(DAY)), fight(late, modelOn(DAY))]).toEqual([undefined, undefined]);
  expect(late.state.dayTrial.bests).toEqual(bare.state.dayTrial.bests);
});

it('gives the same code with every relic held, and under any vow', () => {
  const model = modelOn(DAY);
  const { code } = attempt(trialOn(DAY), model);
  for (const vow of ALL_VOW_TIERS) {
    const { state } = gameOn(DAY);
    const game = createGame({ ...state, vow, relics: { ...state.relics, held: RELIC_IDS } });
    fight(game, model);
    expect(game.state.dayTrial.bests[0].code).toBe(code);
  }
});

it('keeps the best of the day with its entry, through a worse fight and a save', () => {
  const game = gameOn(DAY);
  for (const entry of [plainOn(DAY), modelOn(DAY), plainOn(DAY)]) fight(game, entry);
  const { entry, score } = bestOn(reloaded(game).state, DAY);
  expect([entry.party, entry.gear, score >= 1500]).toEqual([modelOn(DAY).party, modelOn(DAY).gear, true]);
  expect(game.state.dayTrial.bests).toHaveLength(1);
});

it('keeps the last 14 days, and the best ever however old', () => {
  const game = gameOn(DAY);
  fight(game, modelOn(DAY));
  for (let day = DAY + 1; day <= DAY + 14; day++) {
    setDay(game, day);
    tryDayTrial(game);
  }
  const { bests, record } = game.state.dayTrial;
  expect([bests.length, bests[0].day, bests[13].day, record.day]).toEqual([14, DAY + 14, DAY + 1, DAY]);
  expect([checkTrialCode(record.code).attempt.score, game.state.totals.dayTrials]).toEqual([record.score, 15]);
});

it('pays each mark once in a day, and counts the day once', () => {
  const game = gameOn(DAY);
  expect(hasWork(game, 'day_trial')).toBe(true);
  const paid = [plainOn, plainOn, modelOn, modelOn].map((entryOn) => prizesOf(game, () => fight(game, entryOn(DAY))));
  expect(paid).toEqual([['5 income_minutes'], [], ['2 forge_stone', '10 income_minutes'], []]);
  expect([game.state.totals.dayTrials, hasWork(game, 'day_trial')]).toEqual([1, false]);
});

it('pays no more for a clock that is moved to and fro than for each date begun', () => {
  const game = gameOn(DAY);
  for (const day of [DAY, DAY + 1, DAY, DAY + 1, DAY]) {
    setDay(game, day);
    fight(game, modelOn(day));
  }
  expect([game.state.totals.dayTrials, countOf(game.state, 'forge_stone')]).toEqual([2, 4]);
});

it('lets any score replace a best that other rules gave', () => {
  const game = gameOn(DAY);
  fight(game, modelOn(DAY));
  const [best] = game.state.dayTrial.bests;
  best.code = resealed(best.code, (fields) => (fields[3] = '0000000'));
  expect(bestOn(game.state, DAY)).toBeUndefined();
  fight(game, plainOn(DAY));
  expect(bestOn(game.state, DAY).code).toBe(attempt(trialOn(DAY), plainOn(DAY)).code);
});

describe('refuses, and changes nothing', () => {
  const plain = plainOn(DAY);
  it.each([
    ["yesterday's trial", DAY - 1, {}, 'not_todays_trial'],
    ['a hero who is not lent', DAY, { party: ['wukong', ...plain.party.slice(1)] }, 'not_lent'],
    ['a party of four', DAY, { party: plain.party.slice(1) }, 'not_lent'],
    ['one piece in two places', DAY, { gear: [plain.gear[1], ...plain.gear.slice(1)] }, 'not_lent'],
    ['an unknown strategy', DAY, { strategies: { [plain.party[0]]: 'sulk' } }, 'not_lent'],
  ])('%s', (_, day, change, reason) => {
    const game = gameOn(DAY);
    const before = stateHash(game.state);
    expect(fight(game, { ...plain, ...change } as typeof plain, day)).toEqual({ reason });
    expect(stateHash(game.state)).toBe(before);
  });

  it('before it has opened', () => {
    expect(fight(gameAt({ cleared: 9 }), plainOn(0))).toEqual({ reason: 'feature_closed', feature: 'day_trial' });
  });
});

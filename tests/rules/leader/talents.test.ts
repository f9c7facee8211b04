import { BRANCH_IDS, TALENT_IDS, TALENTS, type TalentId } from '../../../assets/scripts/data/talents';
import { decodeSave, dispatch, type Game } from '../../../assets/scripts/rules';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { hasTalentToLearn, pointsInHand, tierOf } from '../../../assets/scripts/rules/systems/leader/talents';
import { asSeen, gameAt, MINUTE, only, saveOf, watch, type Scenario } from '../scenario';

function withPoints(points: number, scenario: Scenario = { cleared: 20 }) {
  const game = gameAt(scenario);
  game.state.leader.level = points + 1;
  refit(game);
  return game;
}

const learn = (game: Game, ...talents: TalentId[]) =>
  talents.map((talent) => dispatch(game, { type: 'LearnTalent', talent })?.reason);

it('has three branches of eight, which cost more than the 80 points of a lifetime', () => {
  expect(BRANCH_IDS.map((branch) => TALENT_IDS.filter((id) => TALENTS[id].branch === branch).length)).toEqual([
    8, 8, 8,
  ]);
  expect(TALENT_IDS.reduce((sum, id) => sum + tierOf(id).ranks * tierOf(id).cost, 0)).toBe(135);
});

it('spends a point on a rank, which works at once and for the leader alone', () => {
  const game = withPoints(1, { cleared: 20, party: { wukong: 1, hunter_liu: 1 } });
  expect(learn(game, 'dead_weight', 'dead_weight')).toEqual([undefined, 'not_enough_points']);
  expect(game.heroes.map(({ attack }) => attack)).toEqual([22, 14]);
});

it('opens a talent at the second rank of the one before, and a crown at that of both paths', () => {
  const game = withPoints(80);
  expect(learn(game, 'dead_weight', 'wind_up', 'dead_weight', 'wind_up')).toEqual([
    undefined,
    'talent_locked',
    undefined,
    undefined,
  ]);
  game.state.leader.talents = { aftershock: 2, other_end: 1, warming_up: 2 };
  expect(learn(game, 'sea_calmer', 'other_end', 'sea_calmer', 'sea_calmer')).toEqual([
    'talent_locked',
    undefined,
    undefined,
    'talent_complete',
  ]);
});

it('refuses a talent that does not exist, and any before the feature opens', () => {
  expect(learn(withPoints(5), 'juggling' as TalentId)).toEqual(['no_such_talent']);
  expect(learn(withPoints(5, { cleared: 19 }), 'dead_weight')).toEqual(['feature_closed']);
});

it('refunds every point for nothing, and does not count a talent learned twice', () => {
  const game = withPoints(3);
  expect(dispatch(game, { type: 'RefundTalents' })).toEqual({ reason: 'nothing_to_refund' });
  learn(game, 'dead_weight', 'dead_weight');
  dispatch(game, { type: 'RefundTalents' });
  expect([pointsInHand(game.state), game.heroes[0].attack]).toEqual([3, 21]);
  learn(game, 'stone_born');
  expect(game.state.totals.talentsLearned).toBe(2);
});

describe('the recommendation', () => {
  it('spends what there is, in order', () => {
    const game = withPoints(5);
    dispatch(game, { type: 'LearnRecommended' });
    expect(game.state.leader.talents).toEqual({ dead_weight: 2, stone_born: 2, wind_up: 1 });
  });

  it('saves a point up for a dearer talent, and shows no red dot meanwhile', () => {
    const game = withPoints(15);
    expect(hasTalentToLearn(game.state)).toBe(true);
    dispatch(game, { type: 'LearnRecommended' });
    expect([pointsInHand(game.state), hasTalentToLearn(game.state)]).toEqual([1, false]);
    expect(dispatch(game, { type: 'LearnRecommended' })).toEqual({ reason: 'not_enough_points' });
  });

  it('finds a use for the points of a lifetime', () => {
    const game = withPoints(80);
    dispatch(game, { type: 'LearnRecommended' });
    expect(pointsInHand(game.state)).toBeLessThan(2);
  });
});

it('rejects a save with more ranks than a talent has', () => {
  const game = withPoints(80);
  game.state.leader.talents.sea_calmer = 2;
  expect(decodeSave(saveOf(game)).fault.cause).toBe('invalid');
});

it('has see-through break the shield before the blow, and weaken the foe after it', () => {
  const game = withPoints(6, { stage: 10 });
  game.state.leader.talents.see_through = 3;
  refit(game);
  const [boss] = game.state.fight.enemies;
  boss.shield = 9999;
  const [blow] = only('DamageDealt', watch(game, 500));
  expect(boss).toMatchObject({
    shield: 0,
    hp: 2800 - blow.amount,
    statuses: [{ id: 'weak', power: 45, endsAt: 3000 }],
  });
});

describe('the first rank', () => {
  /** Close fights with the first boss, in which he runs out of drink, and some farming between. */
  function played(talents: Partial<Record<TalentId, number>>) {
    const game = withPoints(1, { stage: 10, cleared: 20, holding: true, party: { wukong: 5 } });
    game.state.leader.talents = talents;
    refit(game);
    return asSeen(watch(game, 3 * MINUTE));
  }
  const untaught = played({});

  it.each(TALENT_IDS)('of %s changes a fight or its reward', (talent) => {
    expect(played({ [talent]: 1 }) === untaught).toBe(false);
  });

  it('is all that differs between those fights', () => {
    expect(played({}) === untaught).toBe(true);
  });
});

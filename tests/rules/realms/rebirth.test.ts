import { BOON_IDS } from '../../../assets/scripts/data/boons';
import { advance, dispatch, stateHash } from '../../../assets/scripts/rules';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { meritInHand, meritOnRebirth } from '../../../assets/scripts/rules/systems/realms';
import { gameAt, only, watch } from '../scenario';

const veteran = () =>
  gameAt({ stage: 161, rank: 5, party: { wukong: 200, tang_monk: 90 }, bench: ['nezha'], gold: 9999 });

it('resets the stage, gold and training past three quarters of the knee, and keeps the rest', () => {
  const game = veteran();
  const { state } = game;
  addItem(game, { item: 'realm_pill', count: 2 });
  const items = JSON.stringify(state.items);
  expect(meritOnRebirth(state)).toBe(50);
  dispatch(game, { type: 'Rebirth' });

  expect([state.fight.stage, state.gold, state.party.map(({ level }) => level)]).toEqual([1, 0, [116, 90]]);
  expect([state.road.highestStage, state.realm.rank, state.bench.length, meritInHand(state)]).toEqual([160, 5, 1, 50]);
  expect(JSON.stringify(state.items)).toBe(items);
  expect(dispatch(game, { type: 'SelectStage', stage: 2 })).toEqual({ reason: 'stage_locked' });
});

it('gives no companion, core or first clear a second time, and meets no lock again', () => {
  const game = veteran();
  dispatch(game, { type: 'Rebirth' });
  for (const hero of game.state.party) hero.level = 200;
  dispatch(game, { type: 'SetHolding', holding: false });
  const events = watch(game, 240_000);
  expect(game.state.road.reached).toBeGreaterThan(91);
  expect(only('BattleWon', events).filter(({ firstClear }) => firstClear)).toEqual([]);
  expect(only('HeroJoined', events)).toEqual([]);
});

it('takes half of the merit that is left on the road walked, so that old ground pays less each time', () => {
  const game = veteran();
  const paid = [160, 160, 160, 260].map((reached) => {
    game.state.road.reached = reached;
    const before = meritInHand(game.state);
    dispatch(game, { type: 'Rebirth' });
    return meritInHand(game.state) - before;
  });
  expect(paid).toEqual([50, 25, 12, 156]);
});

it('refuses to end a life that has not cleared stage 150', () => {
  const game = veteran();
  game.state.road.reached = 149;
  expect(dispatch(game, { type: 'Rebirth' })).toEqual({ reason: 'life_too_short' });
});

it('spends all merit with one command, on the cheapest levels first', () => {
  const game = veteran();
  game.state.realm.meritEarned = 7;
  expect(dispatch(game, { type: 'SpendMerit' })).toBeUndefined();
  expect(game.state.realm.boons).toEqual({ old_debts: 1, second_reading: 1, old_strength: 1, thick_skin: 1 });
  expect(dispatch(game, { type: 'SpendMerit' })).toEqual({ reason: 'not_enough_merit' });
});

it('sells each level of a boon dearer than the last, up to its limit', () => {
  const game = veteran();
  const buy = () => dispatch(game, { type: 'BuyBoon', boon: 'known_road' });
  game.state.realm.meritEarned = 23;
  expect([buy(), buy(), buy()]).toEqual([undefined, undefined, { reason: 'not_enough_merit' }]);
  expect(meritInHand(game.state)).toBe(11);
  game.state.realm.boons.known_road = 10;
  expect(buy()).toEqual({ reason: 'boon_complete' });
});

it.each(BOON_IDS)('%s changes how an hour on the road goes', (boon) => {
  const outcome = (level: number) => {
    const game = gameAt({ stage: 160, cleared: 160, party: { wukong: 222, bajie: 222 }, holding: true });
    game.state.realm.boons[boon] = level;
    dispatch(game, { type: 'SetHolding', holding: true });
    advance(game, 3_600_000);
    game.state.realm.boons = {};
    return stateHash(game.state);
  };
  expect(outcome(5)).not.toBe(outcome(0));
});

import { advance, catchUp, dispatch, type Game } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party';
import { currentGoal } from '../../../assets/scripts/rules/systems/base';
import { HOUR, MINUTE, only, reloaded, watch } from '../scenario';
import { outing } from './outings';

const [STAND, TREE] = [
  { x: 19, y: 38 },
  { x: 20, y: 37 },
];

/** He brought 5 wood, and has cut 2 more. */
function woodcutter() {
  const { game, trip } = outing({ at: STAND, items: { wood: 5 } });
  trip.roamers = [];
  dispatch(game, { type: 'Gather', at: TREE });
  advance(game, 6000);
  return { game, trip };
}

function collapse(game: Game) {
  const { wilds } = game.state;
  wilds.belly = 0;
  wilds.trip.hero.hp = 1;
  return only('WandererFainted', watch(game, 1000));
}

it('takes 1% of his HP for each second with an empty belly, until he eats', () => {
  const { game, trip } = outing({ land: 'forest', items: { berries: 1 } });
  game.state.wilds.belly = 0;
  advance(game, 10_000);
  expect(trip.hero.hp).toBe(180);
  dispatch(game, { type: 'UseKit', item: 'berries' });
  expect(only('WildsBlow', watch(game, 10_000))).toEqual([]);
});

it('warns once at a fifth of a belly, and once when it is empty', () => {
  const { game } = outing();
  game.state.wilds.belly = 22;
  const warnings = only('HungerFelt', watch(game, 220_000));
  expect(warnings.map(({ at }) => at - warnings[0].at)).toEqual([0, 180_000]);
});

it('drops only the haul of this trip where he faints, and gives it back to him there', () => {
  const { game, trip } = woodcutter();
  const { state } = game;
  expect(collapse(game)).toMatchObject([{ dropped: [{ item: 'wood', count: 2 }] }]);
  expect([countOf(state, 'wood'), state.wilds.belly, currentGoal(state)]).toEqual([5, 30, 'bundle']);
  expect([trip.hero.walker.to, state.wilds.bundles.meadow.at]).toEqual([{ x: 17, y: 42 }, STAND]);

  dispatch(game, { type: 'WalkInLand', to: STAND });
  advance(game, 5000);
  expect([countOf(state, 'wood'), state.wilds.bundles]).toEqual([7, {}]);
});

it('drops no more than he still has', () => {
  const { game } = woodcutter();
  dispatch(game, { type: 'MakeItem', item: 'wooden_axe', times: 1 });
  dispatch(game, { type: 'MakeItem', item: 'wooden_pick', times: 1 });
  expect(collapse(game)).toMatchObject([{ dropped: [] }]);
  expect(game.state.wilds.bundles).toEqual({});
});

it('adds an unfetched bundle to the next one', () => {
  const { game } = woodcutter();
  game.state.wilds.bundles.meadow = { at: { x: 18, y: 10 }, holds: [{ item: 'wood', count: 9 }] };
  collapse(game);
  expect(game.state.wilds.bundles).toEqual({ meadow: { at: STAND, holds: [{ item: 'wood', count: 11 }] } });
});

it('keeps a bundle through a save and three days away', () => {
  const { game } = woodcutter();
  collapse(game);
  const later = reloaded(game);
  catchUp(later, 72 * HOUR);
  expect(later.state.wilds.bundles).toEqual({ meadow: { at: STAND, holds: [{ item: 'wood', count: 2 }] } });
});

it.each(['Leave', 'PauseTrip'] as const)('costs a starving player nothing after %s', (type) => {
  const { game, trip } = woodcutter();
  const { state } = game;
  state.wilds.belly = 0;
  trip.hero.hp = 1;
  dispatch(game, { type });
  advance(game, 10 * MINUTE);
  expect([countOf(state, 'wood'), state.wilds.bundles, state.wilds.trip]).toEqual([7, {}, null]);
});

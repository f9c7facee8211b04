import fc from 'fast-check';
import * as v from 'valibot';
import { BUILDINGS, type BuildingId } from '../../../assets/scripts/data/base/buildings';
import { JOBS } from '../../../assets/scripts/data/base/rates';
import { timesStacks } from '../../../assets/scripts/data/base/stacks';
import type { Stack } from '../../../assets/scripts/data/items';
import { advance, createGame, dispatch, type Game } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { cargoOf } from '../../../assets/scripts/rules/systems/base/posts';
import { doorOf, GATE, hasDoor, siteOf } from '../../../assets/scripts/rules/systems/base/site';
import { baseSchema, type Side } from '../../../assets/scripts/rules/systems/base/state';
import { canReach } from '../../../assets/scripts/rules/world/ground';
import { MINUTE } from '../scenario';
import { build, clearing, give, makeBusyBase, must } from './bases';
import { ARRANGING_COMMANDS } from './commands';

it.each<[BuildingId, number, number, Side, string | undefined]>([
  ['hut', 2, 13, 's', 'bad_ground'],
  ['hut', 14, 10, 's', 'bad_ground'],
  ['hut', 8, 1, 's', 'plot_taken'],
  ['hut', 6, 5, 's', 'player_in_way'],
  ['wall', 6, 12, 's', 'traps_player'],
  ['hut', 9, 1, 'w', 'own_door_blocked'],
  ['hut', 6, 3, 's', 'blocks_a_door'],
  ['hut', 9, 1, 'e', undefined],
])('a %s at %i, %i with its door to the %s gives %s', (kind, x, y, door, reason) => {
  const game = clearing();
  build(game, 'shelter', 6, 0);
  game.state.base.techs = ['watchkeeping'];
  give(game, { wood: 50, stone: 50 });
  expect(dispatch(game, { type: 'PlaceBuilding', kind, plot: { x, y, door } })?.reason).toBe(reason);
});

it('refunds a building and its upgrades in full', () => {
  const game = clearing();
  build(game, 'shelter', 6, 0, 2);
  must(game, { type: 'DemolishBuilding', building: build(game, 'lumber_yard', 9, 1, 2) });
  expect([countOf(game.state, 'wood'), countOf(game.state, 'stone')]).toEqual([68, 44]);
});

it('makes first tools by hand, and better ones only with a workbench and research', () => {
  const game = clearing();
  give(game, { wood: 20, stone: 20 });
  const make = (item: 'wooden_axe' | 'stone_axe') => dispatch(game, { type: 'MakeItem', item, times: 1 })?.reason;
  expect([make('wooden_axe'), make('wooden_axe'), make('stone_axe')]).toEqual([
    undefined,
    'one_is_enough',
    'nowhere_to_make',
  ]);
  build(game, 'shelter', 6, 0);
  build(game, 'workbench', 9, 1);
  expect(make('stone_axe')).toBe('not_researched');
  expect(dispatch(game, { type: 'Research', tech: 'smelting' })).toEqual({ reason: 'earlier_tech_first' });
  must(game, { type: 'Research', tech: 'knapping' });
  expect([make('stone_axe'), countOf(game.state, 'wood'), countOf(game.state, 'stone')]).toEqual([undefined, 6, 2]);
});

/** Everything in the warehouse, on a back, on a tray, waiting to be used, or built into something. */
function holdings({ state: { base, items } }: Game) {
  const stacks: Stack[] = [
    ...items.entries,
    ...base.workers.flatMap((worker) => cargoOf(base, worker)),
    ...base.buildings.flatMap(({ kind, level, job, tray, supplied }) => [
      ...BUILDINGS[kind].costs.slice(0, level).flat(),
      ...(job ? [{ item: job, count: tray * JOBS[job].makes }, ...timesStacks(JOBS[job].inputs, supplied)] : []),
    ]),
  ];
  const totals: Record<string, number> = {};
  for (const { item, count } of stacks) if (count > 0) totals[item] = (totals[item] ?? 0) + count;
  return totals;
}

it('makes and loses nothing by hauling or arranging, and never shuts anyone in', () => {
  const start = makeBusyBase(clearing(), 1);
  give(start, { wood: 900, stone: 900, iron_ingot: 90 });
  advance(start, 9 * MINUTE);
  // Trays to haul, and no batch, meal or raid within the 40 s that a run lasts.
  for (const worker of start.state.base.workers.slice()) must(start, { type: 'RelieveWorker', beast: worker.beast });
  for (const building of start.state.base.buildings)
    Object.assign(building, { tray: building.job ? 9 : 0, progress: 0 });
  must(start, { type: 'AssignByAptitude' });

  const steps = fc.array(fc.tuple(fc.oneof(...ARRANGING_COMMANDS), fc.nat(1000)), { minLength: 40, maxLength: 40 });
  const property = fc.property(steps, (run) => {
    const game = createGame(JSON.parse(JSON.stringify(start.state)));
    const { base } = game.state;
    const before = holdings(game);
    for (const [command, waitMs] of run) {
      dispatch(game, command);
      advance(game, waitMs);
      const spots = [
        base.player.to,
        ...base.workers.map(({ to }) => to),
        ...base.buildings.filter(hasDoor).map(doorOf),
      ];
      expect(spots.filter((tile) => !canReach(siteOf(base).ground, GATE, tile))).toEqual([]);
    }
    expect(holdings(game)).toEqual(before);
    expect(v.is(baseSchema, base)).toBe(true);
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});

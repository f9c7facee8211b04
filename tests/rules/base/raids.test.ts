import fc from 'fast-check';
import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { bandsAbroad, marchOf, towersCovering } from '../../../assets/scripts/rules/systems/base/defences';
import { suggestedPlot } from '../../../assets/scripts/rules/systems/base/placing';
import { isBeaten, playRaid } from '../../../assets/scripts/rules/systems/base/raids';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds/team';
import { MINUTE, only, watch } from '../scenario';
import { build, clearing, give, hire } from './bases';

function fort(level = 1) {
  const game = clearing();
  game.state.base.techs = ['watchkeeping'];
  build(game, 'shelter', 6, 0, level);
  build(game, 'storage', 2, 1);
  return game;
}

it('lets a lone tower fell one boar, and all three once a wall holds them under two', () => {
  const game = fort();
  build(game, 'tower', 9, 21);
  // The first tile in range is the fifth, and 40 HP take 6,667 ms.
  expect(playRaid(game.state, 'turnip_gang').fallsMs).toEqual([3600 + 6667]);
  build(game, 'tower', 5, 21);
  expect(playRaid(game.state, 'turnip_gang').fallsMs).toHaveLength(2);
  build(game, 'wall', 6, 21);
  expect(playRaid(game.state, 'turnip_gang').fallsMs).toHaveLength(3);
});

it('comes on the second night after the first storage, and if it gets in, only scares the workers', () => {
  const game = fort();
  const hare = hire(game, 'peach_hare', build(game, 'field', 9, 1));
  const before = JSON.stringify([game.state.items.entries, game.state.base.buildings.length]);
  expect(only('RaidStarted', watch(game, 18 * MINUTE)).map(({ at }) => at)).toEqual([17 * MINUTE]);
  expect([hare.chore, game.state.base.raidAt]).toEqual(['hiding', 77 * MINUTE]);
  expect(JSON.stringify([game.state.items.entries, game.state.base.buildings.length])).toBe(before);
  advance(game, 5 * MINUTE);
  expect(hare.chore).toBe('working');
});

it('pays when it is beaten', () => {
  const game = fort();
  for (const y of [17, 20, 23, 26]) build(game, 'tower', 9, y);
  const gains = only('ItemGained', watch(game, 18 * MINUTE)).map(({ item, count }) => `${count} ${item}`);
  expect(['12 millet, 2 beast_sinew', '3 iron, 2 spirit_herb']).toContain(gains.join(', '));
});

function buildAsSuggested(game: Game, kind: 'tower' | 'wall', level = 1) {
  const { x, y } = suggestedPlot(game.state.base, kind);
  return build(game, kind, x, y, level);
}

function advanceToRaid(game: Game) {
  const { base } = game.state;
  if (base.raid?.isOver === false) advance(game, base.raidAt - game.state.now);
  advance(game, base.raidAt - game.state.now);
  return base.raid;
}

describe('guards', () => {
  /** Its one tower holds only with its guard, who is posted 5 minutes after a raid. */
  function guardedFort() {
    const game = fort();
    build(game, 'hut', 11, 1);
    build(game, 'trough', 5, 6);
    give(game, { millet: 100 });
    const tower = build(game, 'tower', 9, 21);
    advance(game, 22 * MINUTE);
    return { game, guard: hire(game, 'blaze_dragon', tower) };
  }

  it('beat eight raids of eight, though posted so that each falls in their sleep', () => {
    const { game } = guardedFort();
    const outcomes = Array.from({ length: 8 }, () => isBeaten(advanceToRaid(game)));
    expect(outcomes).toEqual([true, true, true, true, true, true, true, true]);
  });

  it('leave their beds for the tower when a raid starts, and go back when it is over', () => {
    const { game, guard } = guardedFort();
    advance(game, 55 * MINUTE - 1);
    expect(guard.chore).toBe('sleeping');
    advance(game, 1);
    expect(guard).toMatchObject({ chore: 'guarding', from: { x: 9, y: 22 }, to: { x: 9, y: 22 } });
    advance(game, game.state.base.raidAt - game.state.now);
    expect(guard.chore).toBe('to_bed');
  });
});

it('goes as it was forecast, whatever the base and whenever one looks', () => {
  const level = fc.integer({ min: 1, max: 3 });
  const defence = fc.record({
    kind: fc.constantFrom('tower' as const, 'wall' as const),
    plot: fc.record({
      x: fc.integer({ min: 4, max: 10 }),
      y: fc.integer({ min: 16, max: 26 }),
      door: fc.constantFrom('s' as const, 'w' as const),
    }),
    guard: fc.constantFrom(undefined, 'peach_hare' as const, 'blaze_dragon' as const),
    minutesLater: fc.nat(70),
  });
  const comforts = fc.record({ level, hasHut: fc.boolean(), hasTrough: fc.boolean(), millet: fc.nat(12) });
  const defences = fc.array(defence, { minLength: 2, maxLength: 8 });
  const property = fc.property(comforts, defences, ({ level, hasHut, hasTrough, millet }, defences) => {
    const game = fort(level);
    const { base } = game.state;
    if (hasHut) build(game, 'hut', 11, 1);
    if (hasTrough) build(game, 'trough', 5, 6);
    give(game, { millet, wood: 500, stone: 500 });
    for (const { kind, plot, guard, minutesLater } of defences) {
      const building = base.nextUid;
      dispatch(game, { type: 'PlaceBuilding', kind, plot });
      if (guard) dispatch(game, { type: 'AssignWorker', building, beast: addBeast(game, guard, 1).uid });
      advance(game, minutesLater * MINUTE);
    }
    const hash = stateHash(game.state);
    const forecasts = bandsAbroad(base).map((band) => playRaid(game.state, band));
    expect(stateHash(game.state)).toBe(hash);
    for (let raids = 0; raids < 3; raids++) {
      const raid = advanceToRaid(game);
      expect(raid).toEqual({ ...forecasts.find(({ band }) => band === raid.band), startedAt: raid.startedAt });
    }
  });
  fc.assert(property, { seed: 13, numRuns: 40 });
});

describe('the suggested places', () => {
  const holds = ({ state }: Game) => bandsAbroad(state.base).map((band) => isBeaten(playRaid(state, band)));

  it.each([
    [1, ['tower', 'wall', 'tower', 'wall']],
    [1, ['wall', 'wall', 'tower', 'tower']],
    [2, ['tower', 'tower', 'wall', 'tower', 'wall', 'tower']],
    [3, ['tower', 'wall', 'tower', 'wall', 'tower', 'wall', 'tower', 'wall']],
  ] as const)('hold a shelter of level %d with %j, wherever the player stands', (level, kinds) => {
    const game = fort(level);
    game.state.base.player.to = { x: 2, y: 7 };
    for (const kind of kinds) buildAsSuggested(game, kind, level);
    expect(holds(game)).toEqual([true, true]);
  });

  it('keep four towers together, so that one wall holds raiders under them all', () => {
    const game = fort();
    for (let towers = 0; towers < 4; towers++) buildAsSuggested(game, 'tower');
    buildAsSuggested(game, 'wall');
    const { base } = game.state;
    expect(towersCovering(base, marchOf(base).find(({ strength }) => strength > 0).tile)).toHaveLength(4);
  });

  it('put each of eight walls in the raiders’ way', () => {
    const game = fort();
    const halts = () => {
      const { trail } = playRaid(game.state, 'turnip_gang');
      return trail.filter(({ untilMs }, step) => untilMs - (trail[step - 1]?.untilMs ?? 0) > 900).length;
    };
    for (let walls = 0; walls < 8; walls++) buildAsSuggested(game, 'wall');
    expect(halts()).toBe(8);
  });
});

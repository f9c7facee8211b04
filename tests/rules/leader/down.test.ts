import { advance, createGame, dispatch, type Game } from '../../../assets/scripts/rules';
import { wound } from '../../../assets/scripts/rules/combat/health';
import { FairDice } from '../../../assets/scripts/rules/core/dice';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { inStageArena } from '../../../assets/scripts/rules/systems/road/fight';
import { rehearse } from '../../../assets/scripts/rules/engine';
import { asSkill, giveStatus } from '../combat/deeds';
import { timesOf, useSteadyLuck, blowTimes, only, reloaded, watch, type Scenario } from '../scenario';
import { sparring } from './sparring';

useSteadyLuck();

const WITH_FRIEND: Scenario = { party: { wukong: 1, sha_wujing: 1 } };

/** He falls at 1 s, 600 ms before his next strike. */
function fallen(scenario?: Scenario) {
  const game = sparring(scenario);
  advance(game, 1000);
  game.state.party[0].skillAt = 5000;
  giveStatus(game, game.heroes[0], 'might', 10, 500);
  inStageArena(game, (arena) => wound(arena, game.heroes[0], 160));
  return game;
}

function tap(game: Game, times = 1) {
  for (let taps = 0; taps < times; taps++) expect(dispatch(game, { type: 'TapLeader' })).toBeUndefined();
  return game.state.leader.down?.mendedPercent;
}

it('restores 35% with each tap, and has him rise at full HP', () => {
  const game = fallen();
  expect([tap(game), tap(game), game.heroes[0].body.hp]).toEqual([35, 70, 0]);
  expect([tap(game), game.heroes[0].body.hp, game.state.totals.revivals]).toEqual([undefined, 160, 1]);
  expect(dispatch(game, { type: 'TapLeader' })).toEqual({ reason: 'leader_not_down' });
});

it('lets enemies go on hitting him, which undoes some of the tapping', () => {
  const game = fallen();
  tap(game);
  expect(blowTimes('enemies', watch(game, 1900))).toEqual([1429, 2858]);
  expect([game.state.leader.down.mendedPercent, game.state.totals.hitsWhileDown]).toEqual([19, 2]);
});

it('keeps him a target among companions who are standing', () => {
  const game = createGame(fallen({ party: { wukong: 1, hunter_liu: 1 } }).state, new FairDice());
  const targets = only('DamageDealt', watch(game, 9000)).filter(({ to }) => to.side === 'heroes');
  expect(new Set(targets.map(({ to }) => to.slot))).toEqual(new Set([0, 1]));
});

it('pauses his strike, his cooldown, his statuses and his focus', () => {
  const game = fallen(WITH_FRIEND);
  advance(game, 4000);
  asSkill(game, game.heroes[1], { kind: 'focus', points: 50 });
  tap(game, 3);
  expect(game.heroes[0].body).toMatchObject({ strikeAt: 5600, statuses: [{ id: 'might', endsAt: 5500 }] });
  expect([game.state.party[0].skillAt, game.state.leader.focusHundredths]).toEqual([9000, 1000]);
});

it('keeps his cooldown paused up to the end of a fight that he does not get up from', () => {
  const game = fallen();
  advance(game, 3500);
  expect([game.state.party[0].skillAt, game.state.leader.down]).toEqual([8000, null]);
});

it('has him rise by himself after 10 s', () => {
  const game = fallen(WITH_FRIEND);
  expect(timesOf('FighterRose', watch(game, 10_000))).toEqual([11_000]);
  expect(game.heroes[0].body.hp).toBe(160);
});

it("lets a companion's skill raise him", () => {
  const game = fallen(WITH_FRIEND);
  asSkill(game, game.heroes[1], { kind: 'revive', hpPercent: 25 });
  expect([game.heroes[0].body.hp, game.state.leader.down]).toEqual([40, null]);
});

describe('alone', () => {
  function wiped() {
    const game = sparring();
    game.heroes[0].body.hp = 1;
    advance(game, 1429 + 2999);
    return game;
  }

  it('loses 3 s after falling, however far the tapping has got', () => {
    const game = wiped();
    tap(game, 2);
    expect(only('BattleLost', watch(game, 1))).toMatchObject([{ cause: 'wiped_out' }]);
  });

  it('fights on when tapped up in time', () => {
    const game = wiped();
    tap(game, 3);
    const events = watch(game, 1000);
    expect([timesOf('BattleLost', events), blowTimes('heroes', events)]).toEqual([[], [4599, 5399]]);
  });

  it('is still down, and as far mended, after a reload', () => {
    const game = wiped();
    tap(game);
    expect(tap(reloaded(game))).toBe(70);
  });

  it('starts on his feet when the fight is given up', () => {
    const game = wiped();
    dispatch(game, { type: 'SelectStage', stage: 2 });
    expect([game.heroes[0].body.hp, game.state.leader.down]).toEqual([160, null]);
  });
});

describe('flogging', () => {
  function floggedAfter(hitsBefore: number) {
    const game = sparring({ stage: 30, holding: true });
    game.state.totals.hitsWhileDown = hitsBefore;
    return game;
  }

  it('gives the thick hide at the end of the fight with the 20,000th hit, and only once', () => {
    const [short, enough] = [floggedAfter(19_997), floggedAfter(19_998)];
    advance(short, 6000);
    advance(enough, 6000);
    expect([short, enough].map(({ state }) => [state.totals.hitsWhileDown, countOf(state, 'thick_hide')])).toEqual([
      [19_999, 0],
      [20_000, 1],
    ]);
    advance(enough, 60_000);
    expect(countOf(enough.state, 'thick_hide')).toBe(1);
  });

  it('gives nothing in a trial fight, which changes nothing at all', () => {
    const game = floggedAfter(19_999);
    const before = JSON.stringify(game.state);
    expect(rehearse(game, { stage: 30, trials: 1 }).heroes[0].falls).toBe(1);
    expect(JSON.stringify(game.state)).toBe(before);
  });
});

// He starts with the old gourd and rice wine: three sips, each of 30% of his HP and 10 focus.
import { advance, dispatch, type Game } from '../../../assets/scripts/rules';
import { sipsLeft } from '../../../assets/scripts/rules/systems/leader/gourd';
import { wear } from '../items/bag';
import { timesOf, useSteadyLuck, gameAt, only, watch, type Scenario } from '../scenario';
import { soberAt, sparring } from './sparring';

useSteadyLuck();

const sip = (game: Game) => dispatch(game, { type: 'Sip' })?.reason;

function hurt(hp: number) {
  const game = sparring();
  advance(game, 0);
  game.state.fight.heroes[0].hp = hp;
  return game;
}

it('heals on a tap, and sets off the effects of a sip', () => {
  const game = hurt(50);
  sip(game);
  expect([game.heroes[0].body.hp, sipsLeft(game), game.state.totals.sips]).toEqual([98, 2, 1]);
  expect(game.state.leader.focusHundredths).toBe(1000);
});

it('makes a second tap wait 2 s', () => {
  const game = hurt(20);
  sip(game);
  sip(game);
  expect(timesOf('Sipped', watch(game, 5000))).toEqual([2000]);
});

it.each([
  [70, 5716],
  [50, 10_003],
  [30, 12_861],
] as const)('is drunk by itself in the instant that he drops under %i percent', (percent, at) => {
  const game = sparring();
  dispatch(game, { type: 'SetSipThreshold', percent });
  const events = watch(game, at);
  expect([timesOf('Sipped', events), only('Healed', events)[0].amount]).toEqual([[at], 48]);
});

it('is never drunk by itself at a threshold of 0, nor past its last sip', () => {
  const [sober, thirsty] = [sparring(), sparring()];
  dispatch(thirsty, { type: 'SetSipThreshold', percent: 70 });
  advance(sober, 29_000);
  advance(thirsty, 29_000);
  expect([sober.state.totals.sips, thirsty.state.totals.sips, sip(thirsty)]).toEqual([0, 3, 'gourd_empty']);
});

it('refuses a threshold that is not on offer', () => {
  expect(dispatch(gameAt(), { type: 'SetSipThreshold', percent: 101 as 0 })).toEqual({ reason: 'no_such_threshold' });
});

it('refuses a sip to one who is down, who would gain nothing, or who has no gourd', () => {
  const [down, whole] = [hurt(1), sparring()];
  advance(down, 1429);
  expect(sip(down)).toBe('leader_down');
  dispatch(whole, { type: 'TakeOff', uid: 2 });
  expect(sip(whole)).toBe('not_thirsty');
  dispatch(whole, { type: 'TakeOff', uid: 1 });
  expect(sip(whole)).toBe('no_gourd');
});

it('is not refilled by changing gourds', () => {
  const game = hurt(50);
  sip(game);
  wear(game, 'pilgrim_gourd');
  expect(sipsLeft(game)).toBe(4);
});

describe('with two sips gone', () => {
  function drunk(scenario: Scenario) {
    const game = soberAt({ party: { wukong: 40 }, ...scenario });
    advance(game, 0);
    game.state.leader.gourd.sipsTaken = 2;
    return game;
  }

  /** The sips left in each of the next fights. */
  function sipsInFights(game: Game, count: number) {
    return Array.from({ length: count }, () => {
      for (const { fight } = game.state; game.state.fight === fight;) advance(game, 100);
      return sipsLeft(game);
    });
  }

  it('carries over between fights, and refills with the next chapter', () => {
    expect(sipsInFights(drunk({ stage: 8 }), 3)).toEqual([1, 1, 3]);
  });

  it('refills after ten fights in one place', () => {
    expect(sipsInFights(drunk({ holding: true }), 10)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 3]);
  });

  it('refills for a retry at a wall, and not for the farming before it', () => {
    const game = drunk({ stage: 10, party: { wukong: 1 } });
    expect(sipsInFights(game, 1)).toEqual([1]);
    dispatch(game, { type: 'SelectStage', stage: 10 });
    expect(sipsLeft(game)).toBe(3);
  });

  it('refills at the shrine, once that is open', () => {
    const game = drunk({ cleared: 60 });
    const refill = (each: Game) => dispatch(each, { type: 'RefillGourd' })?.reason;
    expect([refill(game), sipsLeft(game), refill(game)]).toEqual([undefined, 3, 'gourd_full']);
    expect(refill(drunk({ cleared: 59 }))).toBe('feature_closed');
  });
});

import { advance } from '../../../assets/scripts/rules';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { litPips } from '../../../assets/scripts/rules/systems/leader/focus';
import { giveFocus, giveStatus } from '../combat/deeds';
import { timesOf, useSteadyLuck, blows, gameAt, watch } from '../scenario';
import { sparring } from './sparring';

useSteadyLuck();

function taught(talents) {
  const game = sparring({ sheltered: true });
  Object.assign(game.state.leader, { level: 2, talents });
  refit(game);
  return game;
}

it('lights a pip for every three hits', () => {
  const game = sparring();
  const pips = [1600, 800, 2400].map((ms) => (advance(game, ms), litPips(game.state)));
  expect(pips).toEqual([0, 1, 2]);
});

it('spends four pips on a blow four times as heavy', () => {
  const game = sparring({ sheltered: true });
  expect(blows('heroes', watch(game, 11_200)).slice(-3)).toEqual([
    [9600, 20],
    [10_400, 80],
    [11_200, 20],
  ]);
  expect([game.state.totals.heavyBlows, game.state.leader.focusHundredths]).toEqual([1, 1000]);
});

it("builds nothing with a companion's hits, or with a miss", () => {
  const game = sparring({ party: { wukong: 1, hunter_liu: 1 } });
  giveStatus(game, game.heroes[0], 'blind', 100, 9000);
  advance(game, 5000);
  expect(game.state.leader.focusHundredths).toBe(0);
});

it('carries over into the next fight', () => {
  const events = watch(gameAt(), 12_000);
  expect([timesOf('BattleStarted', events)[0], ...timesOf('HeavyBlowLanded', events)]).toEqual([6600, 11_400]);
});

it('holds no more than its four pips', () => {
  const game = sparring();
  giveFocus(game, 500);
  expect(timesOf('HeavyBlowLanded', watch(game, 2400))).toEqual([800]);
});

it('builds faster with the focus bonus', () => {
  expect(timesOf('HeavyBlowLanded', watch(taught({ wind_up: 4 }), 8000))).toEqual([7200]);
});

it('grows with the heavy blow bonus, and sets off the effects of a heavy blow', () => {
  const game = taught({ hill_splitter: 1, aftershock: 1 });
  giveFocus(game, 120);
  expect(blows('heroes', watch(game, 800))).toEqual([
    [800, 104],
    [800, 14],
  ]);
});

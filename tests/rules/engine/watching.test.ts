import { advance, catchUp, copyGame, newGame, type Game } from '../../../assets/scripts/rules';
import { partyAtWall } from '../../../tools/bench/rules/parties';
import { runBot } from '../../../tools/bots';
import { HOUR, MINUTE } from '../scenario';

function early() {
  const game = newGame(3);
  runBot(game, 'active', 10 * MINUTE);
  return game;
}

/** All but passive gold, which an absence pays at its own rate. */
function spoils({ state }: Game) {
  const { road, fight, party, random, leader, items, trade, totals } = state;
  return { road, fight, party, random, leader, items, trade, totals: { ...totals, passiveGold: 0 } };
}

it.each([
  ['early', early],
  ['late', partyAtWall],
])('gives eight hours away the fights, drops and EXP of eight hours watched, %s in the game', (_, start) => {
  const { state } = start();
  state.autoTrain = false;
  // Low enough that the stage still has something to teach him.
  Object.assign(state.leader, { level: Math.min(state.leader.level, 55), exp: 0 });
  const [away, watched] = [copyGame(state), copyGame(state)];

  catchUp(away, 8 * HOUR);
  let wins = 0;
  watched.emit = ({ type }) => (wins += type === 'BattleWon' ? 1 : 0);
  for (let playedMs = 0; playedMs < 8 * HOUR; playedMs += 750) advance(watched, 750);

  expect(spoils(away)).toEqual(spoils(watched));
  const report = away.state.awayReport;
  expect(report.wins).toBe(wins);
  expect(['wins', 'losses', 'drops', 'exp'].filter((id) => report[id] === 0)).toEqual([]);
});

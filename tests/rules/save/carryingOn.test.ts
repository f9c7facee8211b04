// The first release capped levels and added all bonuses up. Its saves go on under the knee.
import { RANKS } from '../../../assets/scripts/data/realms';
import { advance, catchUp, dispatch } from '../../../assets/scripts/rules';
import { endBreakthrough } from '../../../assets/scripts/rules/systems/realms/breakthrough';
import { kneeOf } from '../../../assets/scripts/rules/systems/training/prices';
import { lowestLevel, quoteHero } from '../../../assets/scripts/rules/systems/training/training';
import { runBot } from '../../../tools/bots';
import { HOUR, MINUTE, reloaded } from '../scenario';
import { keptGame } from './keptSaves';

// Each hero's damage a second and HP, as that release works them out, to six figures.
// prettier-ignore
const AS_RELEASED: [string, number[][]][] = [
  ['format-2-away',  [[301259000000, 39100400000], [136430000000, 33084900000], [165441000000, 30269800000], [209425000000, 25344900000], [252500000000, 26638000000]]],
  ['format-2-dialogue',  [[3279770, 2481330], [881492, 1344410], [1941470, 1762260], [1708150, 1510790], [2916790, 1657580]]],
  ['format-2-stage-810',  [[3.98939e+64, 3.49092e+53], [1.81609e+64, 3.03645e+53], [3.37594e+64, 3.18827e+53], [3.32048e+64, 2.70904e+53], [3.69071e+64, 2.67042e+53]]],
  ['format-2-story-battle',  [[2826340, 2481330], [738547, 1344410], [1608650, 1762260], [1415320, 1510790], [2416770, 1657580]]],
  ['format-2-trip',  [[2699820000, 744570000], [745716000, 480564000], [1436300000, 442679000], [1423650000, 424420000], [2157840000, 408477000]]],
  ['format-2-unseen-report',  [[33056800000000000, 477671000000000], [14887800000000000, 402463000000000], [20761700000000000, 412404000000000], [26281400000000000, 345306000000000], [31686900000000000, 362923000000000]]],
  ['format-2',  [[111442000000000, 4929840000000], [51413200000000, 4195870000000], [89974200000000, 3594300000000], [97479400000000, 3488280000000], [70192800000000, 4239970000000]]],
];

it.each(AS_RELEASED)('leaves no hero of %s weaker than he was', (name, released) => {
  const weaker = keptGame(name).heroes.filter(({ attack, attackSpeed, maxHp, slot }) => {
    const [dps, hp] = released[slot];
    return attack * attackSpeed < dps * 0.99999 || maxHp < hp * 0.99999;
  });
  expect(weaker.map(({ slot }) => slot)).toEqual([]);
});

it('keeps every level up to the old cap at the plain price, through a breakthrough too', () => {
  const game = keptGame('format-2-unseen-report');
  expect([game.state.party[0].level, quoteHero(game, game.state.party[0], 1).cost]).toEqual([241, 58_091]);
  dispatch(game, { type: 'RefineCores' });
  endBreakthrough(game, 7, 'won');
  expect(RANKS[7].knee).toBeLessThan(242);
  expect(kneeOf(game)).toBe(242);
});

it('gets a party that stood at its cap moving again within a day', () => {
  const game = keptGame('format-2-unseen-report');
  runBot(game, 'casual', 25 * HOUR);
  expect(game.state.road.highestStage).toBeGreaterThan(199);
});

it('turns ten billion at the scriptures into some forty levels, and plays on', () => {
  const game = keptGame('format-2-stage-810');
  catchUp(game, HOUR);
  game.state.gold = 1e10;
  dispatch(game, { type: 'TrainParty', amount: 'max' });
  advance(game, MINUTE);
  const { party, road } = reloaded(game).state;
  // Five heroes pay 10 + 1020² each, and 15% more for each level after: 40 levels come to 9.3 billion.
  expect([road.highestStage > 810, lowestLevel(party)]).toEqual([true, 1060]);
});

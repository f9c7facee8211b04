import { HERO_IDS, HEROES, RARITY_IDS } from '../../../assets/scripts/data/heroes';
import { drawsToGuarantee, oddsIn, overallOdds } from '../../../assets/scripts/rules/systems/recruit/odds';
import { atTheInn, recruited } from './inn';

function longestRunWithout(wanted: string[], rarities: string[]) {
  let [run, longest] = [0, 0];
  for (const rarity of rarities) {
    run = wanted.includes(rarity) ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

it('has a legend once in (1 - 0.98^50) / 0.02 = 31.79 draws, the guarantee included', () => {
  expect(overallOdds().legend).toBeCloseTo(3.1455, 3);
});

it('takes nothing from the chance of a legend when an epic is due', () => {
  expect(oddsIn({ sinceEpic: 9, sinceLegend: 9 })).toEqual({ common: 0, rare: 0, epic: 98, legend: 2 });
});

it('promises an epic or better no later than the legend', () => {
  expect(drawsToGuarantee({ sinceEpic: 1, sinceLegend: 47 })).toEqual({ epic: 3, legend: 3 });
});

describe('100,000 draws', () => {
  const game = atTheInn({ tokens: 100_000, bench: ['dragon_horse', 'sha_wujing', 'nezha'] });
  const heroes = recruited(game, 10, 10_000).map(({ heroId }) => heroId);
  const rarities = heroes.map((id) => HEROES[id].rarity);

  it.each(RARITY_IDS)('give %s within three standard deviations of the overall odds shown', (rarity) => {
    const chance = overallOdds()[rarity] / 100;
    const count = rarities.filter((each) => each === rarity).length;
    expect(Math.abs(count - chance * 100_000)).toBeLessThan(3 * Math.sqrt(100_000 * chance * (1 - chance)));
  });

  it('reach each guarantee and never pass it', () => {
    expect(longestRunWithout(['epic', 'legend'], rarities)).toBe(9);
    expect(longestRunWithout(['legend'], rarities)).toBe(49);
  });

  it('bring every hero but the leader', () => {
    expect(HERO_IDS.filter((id) => !heroes.includes(id))).toEqual(['wukong']);
    expect([...game.state.party, ...game.state.bench].map(({ id }) => id).sort()).toEqual([...HERO_IDS].sort());
  });

  it('favour no legend over another', () => {
    for (const legend of ['nezha', 'erlang', 'guanyin', 'laozi']) {
      expect(Math.abs(heroes.filter((id) => id === legend).length - 786)).toBeLessThan(85);
    }
  });
});

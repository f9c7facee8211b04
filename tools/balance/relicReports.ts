// What the study of the relics found, as the tables of docs/relics.md.
import { RELIC_IDS } from '../../assets/scripts/data/relics';
import { bestShare, type RelicStudy } from './relics';
import type { Report } from './reports';
import { mean } from './statistics';

const MOST_BEST_SHARE = 0.5;
/** Less than this could be the noise of the measure, and does not count as "some". */
const LEAST_BEST_SHARE = 0.05;
/** Enough to be felt, and less than the choice of a party is worth. */
const LIFE_LEVELS = { least: 3, most: 7 };

export function relicReport({ outings }: Pick<RelicStudy, 'outings'>): Report {
  const rows = RELIC_IDS.map((id) => {
    const offered = outings.filter(({ levels }) => id in levels);
    // The more relics are open, the more seldom each is offered.
    const weights = offered.map(({ levels }) => 1 / Object.keys(levels).length);
    const share = mean(offered.map((outing, at) => bestShare(outing, id) * weights[at])) / mean(weights);
    const saved = offered.map(({ levels }) => levels[id] ?? []);
    const worths = saved.map(mean);
    const figures = [Math.min(...worths), mean(worths), Math.max(...worths), Math.max(...saved.flat())];
    return {
      cells: [`\`${id}\``, `${Math.round(share * 100)}%`, ...figures.map((levels) => levels.toFixed(1))],
      isMet: share >= LEAST_BEST_SHARE && share <= MOST_BEST_SHARE,
    };
  });
  return { heads: ['Relic', 'Best pick in', 'Levels saved: least', 'Mean', 'Most', 'At one boss'], rows };
}

export function relicLifeReport({ lives }: Pick<RelicStudy, 'lives'>): Report {
  const rows = (['casual', 'expert'] as const).map((bot) => {
    const { least, most } = LIFE_LEVELS;
    const figures = [Math.min(...lives[bot]), mean(lives[bot]), Math.max(...lives[bot])];
    return {
      cells: [bot, `${least} to ${most}`, ...figures.map((levels) => levels.toFixed(1))],
      isMet: figures[1] >= least && figures[1] <= most,
    };
  });
  return { heads: ['Nine relics picked by', 'Target', 'Levels saved: least', 'Mean', 'Most'], rows };
}

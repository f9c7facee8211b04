// What the study of the beasts found, as the table of docs/beasts.md.
import type { BeastStudy } from './beasts';
import type { Report } from './reports';
import { mean } from './statistics';

const TARGETS = { levels: 3, leastBosses: 10, ordinaryLevels: 1 };

function commonest(names: readonly string[]): [name: string, count: number] {
  const counts = names.map((name): [string, number] => [name, names.filter((other) => other === name).length]);
  return counts.sort((a, b) => b[1] - a[1])[0];
}

export function beastReport(studies: readonly BeastStudy[]): Report {
  const half = Math.floor(studies.length / 2);
  const mostOften = (figure: string, names: readonly string[]): Report['rows'][number] => {
    const [name, count] = commonest(names);
    return { cells: [figure, `≤ ${half} of ${studies.length}`, `${count} (\`${name}\`)`], isMet: count <= half };
  };
  const worth = studies.filter(({ bestLevels }) => bestLevels >= TARGETS.levels).length;
  const [best, oneTap, ordinary] = (['bestLevels', 'oneTapLevels', 'ordinaryLevels'] as const).map((figure) =>
    mean(studies.map((study) => study[figure])),
  );
  return {
    heads: ['Figure', 'Target', 'Measured'],
    rows: [
      {
        cells: [
          `Bosses at which the best beast saves ${TARGETS.levels} levels or more`,
          `≥ ${TARGETS.leastBosses}`,
          worth,
        ],
        isMet: worth >= TARGETS.leastBosses,
      },
      mostOften(
        'Most bosses at which one species is the best',
        studies.map(({ best }) => best.species),
      ),
      mostOften(
        'Most bosses at which one trait is on the best beast',
        studies.flatMap(({ best }) => best.traits),
      ),
      mostOften(
        'Most bosses at which one beast is the best',
        studies.map(({ best }) => [best.species, ...best.traits].join(' ')),
      ),
      { cells: ['Levels that the best beast saves at a boss', 'Over the next', best.toFixed(1)], isMet: best > oneTap },
      {
        cells: ['Levels that the one-tap beast saves at a boss', `< ${TARGETS.levels}`, oneTap.toFixed(1)],
        isMet: oneTap < TARGETS.levels,
      },
      {
        cells: ['Levels that it saves at an ordinary stage', `≤ ${TARGETS.ordinaryLevels}`, ordinary.toFixed(1)],
        isMet: ordinary <= TARGETS.ordinaryLevels,
      },
    ],
  };
}

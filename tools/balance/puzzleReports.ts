// What the study of the bosses found, as the tables of docs/balance.md.
import { BOSS_RULE_IDS } from '../../assets/scripts/data/bossRules';
import { STRATEGY_IDS } from '../../assets/scripts/data/effects';
import { HERO_IDS, LEADER } from '../../assets/scripts/data/heroes';
import { FIRST_PUZZLE, type Puzzle } from './puzzles';
import type { Report } from './reports';
import { mean, median } from './statistics';

const TARGETS = { levelsSaved: 7, nearLevels: 2, nearShare: 1 / 3, reversalLevels: 1.5, answersOwned: 2 };
const RULE_WORTH = { least: 2, most: 3 };

function fewest(counts: readonly (readonly [string, number])[]): [string, number] {
  const least = Math.min(...counts.map(([, count]) => count));
  const ids = counts.filter(([, count]) => count === least).map(([id]) => `\`${id}\``);
  return [`${least} (${ids.join(', ')})`, least];
}

export function puzzleReport(all: readonly Puzzle[]): Report {
  const puzzles = all.filter(({ stage }) => stage >= FIRST_PUZZLE);
  const saved = mean(puzzles.map(({ levels, bestLevel }) => median(levels) - bestLevel));
  const reversal = mean(puzzles.map(({ bestLevel, reversedLevel }) => reversedLevel - bestLevel));
  const nearAt = (party: number): number =>
    puzzles.filter(({ levels, bestLevel }) => levels[party] <= bestLevel + TARGETS.nearLevels).length;
  const near = Math.max(...puzzles[0].levels.map((_, party) => nearAt(party)));
  const mostNear = Math.floor(puzzles.length * TARGETS.nearShare);
  const companions = HERO_IDS.filter((id) => id !== LEADER);
  const [heroes, rarestHero] = fewest(
    companions.map((id) => [id, all.filter(({ bestParty }) => bestParty.includes(id)).length]),
  );
  const [strategies, rarestStrategy] = fewest(
    STRATEGY_IDS.map((id) => [id, all.filter(({ bestStrategies }) => bestStrategies.includes(id)).length]),
  );
  const owned = Math.min(...all.flatMap(({ rules }) => rules.map((rule) => rule.owned)));
  const row = (isMet: boolean, ...cells: (string | number)[]): Report['rows'][number] => ({ cells, isMet });
  return {
    heads: ['Figure', 'Target', 'Measured'],
    rows: [
      row(
        saved >= TARGETS.levelsSaved,
        'Levels that the best random party saves on the median one',
        `≥ ${TARGETS.levelsSaved}`,
        saved.toFixed(1),
      ),
      row(
        near <= mostNear,
        `Most bosses at which one party is within ${TARGETS.nearLevels} levels of the best`,
        `≤ ${mostNear} of ${puzzles.length}`,
        near,
      ),
      row(
        reversal >= TARGETS.reversalLevels,
        'Levels that the best loses, back to front',
        `≥ ${TARGETS.reversalLevels}`,
        reversal.toFixed(1),
      ),
      row(rarestHero > 0, 'Fewest best parties that a hero is in', '≥ 1', heroes),
      row(rarestStrategy > 0, 'Fewest bosses at which a strategy is clearly the best', '≥ 1', strategies),
      row(
        owned >= TARGETS.answersOwned,
        'Fewest answers to a rule that `casual` owns on meeting it',
        `≥ ${TARGETS.answersOwned}`,
        owned,
      ),
    ],
  };
}

export function ruleReport(puzzles: readonly Puzzle[]): Report {
  const rows = BOSS_RULE_IDS.map((id) => {
    const met = puzzles.flatMap(({ rules }) => rules.filter((rule) => rule.id === id));
    const [unanswered, answered] = [mean(met.map((rule) => rule.unanswered)), mean(met.map((rule) => rule.answered))];
    const worth = Number(unanswered.toFixed(1));
    return {
      cells: [`\`${id}\``, met.length, `${unanswered.toFixed(1)}×`, `${answered.toFixed(1)}×`],
      isMet: worth >= RULE_WORTH.least && worth <= RULE_WORTH.most && answered < unanswered,
    };
  });
  return { heads: ['Rule', 'Bosses', 'With no answer', 'With one or more'], rows };
}

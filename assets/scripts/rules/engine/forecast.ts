// A rehearsal, summed up in a word.
import type { HeroId } from '../../data/heroes';
import { REHEARSAL } from '../../data/rehearsal';
import { BATTLE } from '../../data/tuning';
import { isMostlyWiped, type Rehearsal } from '../combat';

export type Verdict = 'beatable' | 'likely' | 'close' | 'too_slow' | 'too_frail';

type Figures = Pick<Rehearsal, 'trials' | 'wins' | 'wipes' | 'chancePercent' | 'meanMs'>;

export function verdictOf(figures: Figures): Verdict {
  const { chancePercent, meanMs } = figures;
  if (chancePercent >= REHEARSAL.likelyPercent) return meanMs <= BATTLE.beatableMs ? 'beatable' : 'likely';
  if (chancePercent >= REHEARSAL.unlikelyPercent) return 'close';
  return isMostlyWiped(figures) ? 'too_frail' : 'too_slow';
}

export function heroesAtRisk({ heroes, trials }: Rehearsal): HeroId[] {
  return heroes.filter(({ falls }) => falls * 100 >= trials * REHEARSAL.riskPercent).map(({ id }) => id);
}

/** Most fights are in no doubt, and an ordinary stage is over in seconds: a few trials do for those. */
export function isForecastSettled({ matchup, trials, wins }: Rehearsal): boolean {
  const isPlain = !matchup.encounter.boss && wins === trials;
  return trials >= (isPlain ? REHEARSAL.plainTrials : REHEARSAL.trials);
}

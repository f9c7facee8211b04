// How a fight goes from moment to moment, over many trials: what a chart of it draws.
import { foesHp } from './encounter';
import { playFight } from './playFight';
import type { Matchup, TrialResult } from './rehearsal';
import { Trials, type Trial } from './trial';

const STEP_MS = 250;

/** The share of each side's HP that is left, at each step of one trial and at its end. */
type Readings = Record<'foes' | 'party', number[]>;

/** Its trials are the first of a `Rehearsal` with the same seed. */
export class Course {
  private readonly matchup: Matchup;
  private readonly coming: Trials;
  private readonly trials: Readings[] = [];

  constructor(matchup: Matchup, seed = 0) {
    this.matchup = matchup;
    this.coming = new Trials(matchup, seed);
  }

  run(trials: number): this {
    for (let count = 0; count < trials; count++) this.trials.push(this.read(this.coming.next()));
    return this;
  }

  /** So far into the fight, `share` of the trials have no more HP left than this. One that is over stays as it ended. */
  hpPercent(side: keyof Readings, ms: number, share: number): number {
    const step = Math.round(ms / STEP_MS);
    const percents = this.trials.map((readings) => readings[side][Math.min(step, readings[side].length - 1)]);
    return percents.sort((a, b) => a - b)[Math.round(share * (percents.length - 1))];
  }

  private read({ fight, dice }: Trial): Readings {
    const { encounter } = this.matchup;
    const { heroes, record } = fight;
    const maxHp = heroes.reduce((sum, hero) => sum + hero.maxHp, 0);
    const readings: Readings = { foes: [100], party: [100] };
    for (let isOver = false; !isOver;) {
      isOver = playFight(fight, encounter, dice, record.startedAt + readings.foes.length * STEP_MS) !== undefined;
      readings.foes.push((100 * foesHp(encounter, record.enemies)) / encounter.hp);
      readings.party.push((100 * record.heroes.reduce((sum, { hp }) => sum + hp, 0)) / maxHp);
    }
    return readings;
  }
}

/** The index of the middle win by its time, or of the middle loss by what it left of the foes. */
export function typicalTrial(results: readonly TrialResult[], kind: 'win' | 'loss'): number | undefined {
  const alike = results
    .map(({ outcome, ms, hpLeftPercent }, index) => ({ index, won: outcome === 'won', measure: hpLeftPercent || ms }))
    .filter(({ won }) => won === (kind === 'win'))
    .sort((a, b) => a.measure - b.measure || a.index - b.index);
  return alike.length > 0 ? alike[Math.floor(alike.length / 2)].index : undefined;
}

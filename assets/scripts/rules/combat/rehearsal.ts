// 演武: the odds of a fight, found by fighting it many times over.
import type { HeroId } from '../../data/heroes';
import type { Fighter } from './arena';
import { foesHp } from './encounter';
import { playFight, type Outcome } from './playFight';
import { Trials, type Sides, type Trial } from './trial';

export interface Matchup extends Sides {
  /** By place, as `heroes` is. */
  readonly party: readonly HeroId[];
}

export interface TrialResult {
  readonly outcome: Outcome;
  readonly ms: number;
  /** Of the foes' HP. */
  readonly hpLeftPercent: number;
  /** All the damage done, as a share of the same, however much of it was healed. */
  readonly dealtPercent: number;
}

export interface HeroFigures {
  id: HeroId;
  /** His share of the party's. */
  damagePercent: number;
  /** Shields included. */
  healingPercent: number;
  /** The trials in which he fell. */
  falls: number;
  /** When he first fell, in those; 0 if in none. */
  meanFallMs: number;
}

interface Tally {
  dealt: number;
  mended: number;
  falls: number;
  fallMs: number;
}

function count(tally: Tally, { dealt, mended, firstFellAt }: Fighter): void {
  tally.dealt += dealt;
  tally.mended += mended;
  if (firstFellAt < 0) return;
  tally.falls += 1;
  tally.fallMs += firstFellAt;
}

function per(sum: number, count: number): number {
  return count > 0 ? sum / count : 0;
}

/** Its dice come from its seed alone, so it foretells nothing of the game's. Its figures are of the trials so far. */
export class Rehearsal {
  readonly matchup: Matchup;
  readonly results: TrialResult[] = [];
  wins = 0;
  /** The losses in which everyone was down. In the others, time ran out. */
  wipes = 0;

  private readonly seed: number;
  private readonly coming: Trials;
  private readonly tallies: Tally[];
  private wonMs = 0;
  private hpLeftPercents = 0;

  constructor(matchup: Matchup, seed = 0) {
    this.matchup = matchup;
    this.seed = seed;
    this.coming = new Trials(matchup, seed);
    this.tallies = matchup.heroes.map(() => ({ dealt: 0, mended: 0, falls: 0, fallMs: 0 }));
  }

  get trials(): number {
    return this.results.length;
  }

  get chancePercent(): number {
    return per(this.wins * 100, this.trials);
  }

  /** Of the wins; 0 if there are none. */
  get meanMs(): number {
    return per(this.wonMs, this.wins);
  }

  /** What is left of the foes' HP at the end, on average, wins included. */
  get hpLeftPercent(): number {
    return per(this.hpLeftPercents, this.trials);
  }

  /** For ranking parties: the damage done in percent, and for each win 100 more, and up to 100 for its speed. */
  get score(): number {
    const spareMs = this.wins * this.matchup.encounter.limitMs - this.wonMs;
    const speedPercent = per((spareMs * 100) / this.matchup.encounter.limitMs, this.trials);
    return 100 - this.hpLeftPercent + this.chancePercent + speedPercent;
  }

  /** By place. */
  get heroes(): HeroFigures[] {
    const allDealt = this.tallies.reduce((sum, { dealt }) => sum + dealt, 0);
    const allMended = this.tallies.reduce((sum, { mended }) => sum + mended, 0);
    return this.tallies.map(({ dealt, mended, falls, fallMs }, place) => ({
      id: this.matchup.party[place],
      damagePercent: per(dealt * 100, allDealt),
      healingPercent: per(mended * 100, allMended),
      falls,
      meanFallMs: per(fallMs, falls),
    }));
  }

  /** So many more. However they are cut into calls, the figures come out the same. */
  run(trials: number): this {
    for (let played = 0; played < trials; played++) this.play(this.coming.next());
    return this;
  }

  /** Whether it wins so many of so many in all. It stops as soon as that is settled. */
  winsAtLeast(wins: number, trials: number): boolean {
    while (this.wins < wins && this.trials - this.wins <= trials - wins) this.run(1);
    return this.wins >= wins;
  }

  /** The trial behind `results[index]`, not yet begun. Its clock starts at `fight.record.startedAt`. */
  replay(index: number): Trial {
    const trials = new Trials(this.matchup, this.seed);
    for (let before = 0; before < index; before++) trials.next();
    return trials.next();
  }

  private play({ fight, dice }: Trial): void {
    const { encounter } = this.matchup;
    const outcome = playFight(fight, encounter, dice, Infinity) ?? 'too_slow';
    const ms = fight.clock.now - fight.record.startedAt;
    const hpLeftPercent = (foesHp(encounter, fight.enemies) * 100) / encounter.hp;
    const byBeast = fight.beast?.fighter.dealt ?? 0;
    const dealtPercent = (fight.heroes.reduce((sum, { dealt }) => sum + dealt, byBeast) * 100) / encounter.hp;
    this.results.push({ outcome, ms, hpLeftPercent, dealtPercent });
    this.hpLeftPercents += hpLeftPercent;
    if (outcome === 'wiped_out') this.wipes += 1;
    if (outcome === 'won') {
      this.wins += 1;
      this.wonMs += ms;
    }
    for (let place = 0; place < fight.heroes.length; place++) count(this.tallies[place], fight.heroes[place]);
  }
}

/** Whether more of the losses came from falling than from the clock. */
export function isMostlyWiped({ trials, wins, wipes }: Pick<Rehearsal, 'trials' | 'wins' | 'wipes'>): boolean {
  return wipes * 2 > trials - wins;
}

import type { HeroId } from '../../data/heroes';
import { playFight, type Encounter, type Outcome, type Trial } from '../../rules/combat';
import type { GameEvent } from '../../rules/core';
import type { Billing, Staging } from '../road/staging';

/** One fight, which can be shown any number of times. */
export interface Reel {
  readonly title: string;
  readonly billing: Billing;
  readonly party: readonly HeroId[];
  readonly encounter: Encounter;
  /** The same fight and dice each time, not yet begun. */
  take(): Trial;
  /** What it came to, for one that counted. */
  readonly upshot?: string;
}

/** One showing of a reel, on a clock of its own. */
export class Replay {
  readonly staging: Staging;
  outcome: Outcome | undefined;

  private readonly trial: Trial;
  /** With its fractions: the fight's own clock is whole milliseconds. */
  private playedMs = 0;

  constructor(reel: Reel) {
    const { billing, party, encounter } = reel;
    this.trial = reel.take();
    const { clock, record, heroes, beast, enemies } = this.trial.fight;
    this.staging = {
      stage: billing.stage,
      rank: billing.rank,
      party,
      encounter,
      clock,
      record,
      heroes,
      beast,
      enemies,
    };
  }

  get elapsedMs(): number {
    const { clock, record } = this.staging;
    return clock.now - record.startedAt;
  }

  /** What happened in so much more of it. */
  play(ms: number): GameEvent[] {
    const { fight, dice } = this.trial;
    const events: GameEvent[] = [];
    if (this.outcome) return events;
    this.playedMs += ms;
    fight.emit = (event): void => void events.push(event);
    this.outcome = playFight(fight, this.staging.encounter, dice, fight.record.startedAt + Math.floor(this.playedMs));
    return events;
  }
}

import { REHEARSAL } from '../../data/rehearsal';
import { Course, Rehearsal, type Matchup } from '../../rules/combat';

/** Twice what is done in the background: here the player is waiting for it. */
export const TRIALS_PER_FRAME = 2 * REHEARSAL.slice;
/** These are played in steps, and cost several times as much. */
const CHARTED_PER_FRAME = 3;

/** All that the screen says of one matchup, worked out a little in each frame. */
export class Study {
  readonly rehearsal: Rehearsal;
  readonly course: Course;

  constructor(matchup: Matchup) {
    this.rehearsal = new Rehearsal(matchup);
    this.course = new Course(matchup);
  }

  get isDone(): boolean {
    return this.rehearsal.trials >= REHEARSAL.trials;
  }

  work(): void {
    this.rehearsal.run(TRIALS_PER_FRAME);
    this.course.run(CHARTED_PER_FRAME);
  }
}

import { Course, Rehearsal, type Matchup } from '../../rules/combat';

export const STUDY_TRIALS = 200;
/** So few that no frame stalls. */
export const TRIALS_PER_FRAME = 25;
/** These are played in steps, and cost several times as much. */
const CHARTED_PER_FRAME = 4;

/** All that the screen says of one matchup, worked out a little in each frame. */
export class Study {
  readonly rehearsal: Rehearsal;
  readonly course: Course;

  constructor(matchup: Matchup) {
    this.rehearsal = new Rehearsal(matchup);
    this.course = new Course(matchup);
  }

  get isDone(): boolean {
    return this.rehearsal.trials >= STUDY_TRIALS;
  }

  work(): void {
    this.rehearsal.run(TRIALS_PER_FRAME);
    this.course.run(CHARTED_PER_FRAME);
  }
}

import { AWAY, DAY_MS, MINUTE_MS } from '../data/tuning';
import { advance, catchUp, dispatch, type Game } from '../rules';

/** A longer gap is played without events: nobody wants a minute of blows in one frame. */
const LONGEST_SHOWN_GAP_MS = 2000;
/** How long one call may compute before the screen gets a frame, and how much it plays between looks at the clock. */
const SLICE_BUDGET_MS = 12;
const SLICE_STEP_MS = 5 * MINUTE_MS;

/** A gap that is being played without events. */
interface Backlog {
  readonly from: number;
  readonly fromStage: number;
  /** From 0 to 1. */
  progress: number;
}

/** Ties a game to the wall clock, in Unix milliseconds. A save at any point resumes with no span lost or repeated. */
export class Playhead {
  backlog: Backlog | undefined;

  constructor(
    readonly game: Game,
    public playedUntil: number,
  ) {}

  isWatching(now: number): boolean {
    return !this.backlog && now - this.playedUntil <= LONGEST_SHOWN_GAP_MS;
  }

  /** The day comes second, so that what an absence brought counts for the tasks that the player left behind. */
  playTo(now: number): void {
    catchUp(this.game, now - this.playedUntil);
    this.playedUntil = now;
    const day = Math.floor((now - new Date(now).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
    if (day !== this.game.state.daily.day) dispatch(this.game, { type: 'SetDay', day });
  }

  /** Plays as much of a gap as fits in a frame. Gives the backlog back once it is all played. */
  playSliceTo(now: number): Backlog | undefined {
    const { game } = this;
    const backlog = this.backlog ?? { from: this.playedUntil, fromStage: game.state.road.highestStage, progress: 0 };
    this.backlog = backlog;
    if (now - this.playedUntil > AWAY.afterMs) dispatch(game, { type: 'Leave' });

    // Past the cap nothing happens, so the rest takes no time, however long it is.
    const busyUntil = Math.min(now, backlog.from + AWAY.fightCapMs);
    const startedAt = Date.now();
    const playedBefore = this.playedUntil;
    const spentMs = (): number => Math.abs(Date.now() - startedAt);
    while (busyUntil - this.playedUntil > SLICE_STEP_MS) {
      advance(game, SLICE_STEP_MS);
      this.playedUntil += SLICE_STEP_MS;
      backlog.progress = (this.playedUntil - backlog.from) / (busyUntil - backlog.from);
      if (spentMs() >= SLICE_BUDGET_MS) return undefined;
    }
    // The end brings a save and a redraw of everything, which are a frame's work by themselves.
    if (this.playedUntil > playedBefore && spentMs() >= SLICE_BUDGET_MS / 2) return undefined;
    this.playTo(now);
    this.backlog = undefined;
    return backlog;
  }
}

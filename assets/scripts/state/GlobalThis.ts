import { error } from 'cc';
import type { BackupKind } from '../data/saves';
import { AWAY } from '../data/tuning';
import { copyGame, dispatch, newGame } from '../rules';
import type { Command, Game, GameEvent, GameState, Refusal, Save } from '../rules';
import { Archive } from './Archive';
import { Channel } from './Channel';
import { Playhead } from './Playhead';
import { loadSettings, storeSettings, type Settings } from './settings';

/** Why the game has stopped. Nothing is played or written until it is opened again. */
type Halt = { cause: 'other_tab' } | { cause: 'error'; message: string };

export type StoreEvent =
  | GameEvent
  /** The game's clock has moved. */
  | { type: 'Ticked' }
  /** A long gap is partly played: see `catchUpProgress`. */
  | { type: 'CatchingUp' }
  /** A stretch was played without events, so whatever is on screen is out of date. */
  | { type: 'CaughtUp'; fromStage: number }
  | { type: 'SettingsChanged' }
  | { type: 'Refused'; refusal: Refusal }
  | { type: 'Saved' }
  | { type: 'Halted' }
  /** Another game is about to take this one's place, so every view must stop looking. */
  | { type: 'Closing' };

interface Opened {
  playhead: Playhead;
  archive: Archive;
  settings: Settings;
}

/** The one store: components read it, send it commands and listen to it. Every `now` is the wall clock's. */
class Store extends Channel<StoreEvent> {
  private current: Opened | undefined;
  private halted: Halt | undefined;

  private get opened(): Opened {
    if (!this.current) throw new Error('GlobalThis is read before GameManager has opened it');
    return this.current;
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  get game(): Readonly<Game> {
    return this.opened.playhead.game;
  }

  get state(): Readonly<GameState> {
    return this.game.state;
  }

  get settings(): Readonly<Settings> {
    return this.opened.settings;
  }

  get archive(): Readonly<Archive> {
    return this.opened.archive;
  }

  get halt(): Halt | undefined {
    return this.halted;
  }

  /** From 0 to 1, while a long gap is being played. */
  get catchUpProgress(): number | undefined {
    return this.opened.playhead.backlog?.progress;
  }

  /** Loads the newest good save, or else the best backup, or starts a new game. */
  open(now: number): void {
    if (this.current) this.emit({ type: 'Closing' });
    // After an error, the last good save may be one that storage would not take.
    const archive = this.halt?.cause === 'error' && this.archive.isUnsaved ? this.opened.archive : new Archive();
    this.halted = undefined;
    const { latestSave } = archive;
    const resumed = latestSave && this.playheadAt(latestSave);
    this.current = { playhead: resumed ?? new Playhead(newGame(now), now), archive, settings: loadSettings() };
    if (resumed) this.takeOver(now);
    else this.advanceTo(now);
  }

  /** Plays another save instead, from its own time on. False if the present game could not be kept for undoing. */
  replace(save: Save): boolean {
    this.save();
    const { opened } = this;
    if (this.halt?.cause === 'other_tab' || !opened.archive.makeWayFor(save)) return false;
    this.emit({ type: 'Closing' });
    this.halted = undefined;
    opened.playhead = this.playheadAt(save) ?? opened.playhead;
    this.takeOver(Date.now());
    return true;
  }

  advanceTo(now: number): void {
    const { playhead } = this.opened;
    if (this.halt || playhead.backlog) return;
    if (playhead.isWatching(now)) this.watch(() => playhead.playTo(now));
    else this.catchUp(now);
    if (!playhead.backlog && !this.halt) this.emit({ type: 'Ticked' });
  }

  /** Once a frame. Many things look at the clock, and each would otherwise play a slice of its own. */
  workOffBacklog(now: number): void {
    if (this.opened.playhead.backlog) this.catchUp(now);
  }

  /** Catches up first, so that a tap never lands in the past; saves after, so that no purchase is lost. */
  dispatch(command: Command): Refusal | undefined {
    const refusal = command.type === 'Rebirth' ? this.steerWithBackup(command, 'rebirth') : this.steer(command);
    if (refusal) this.emit({ type: 'Refused', refusal });
    else this.save();
    return refusal;
  }

  /** For movement, which comes many times a second: it waits for the autosave, and a refusal goes unannounced. */
  steer(command: Command): Refusal | undefined {
    this.advanceTo(Date.now());
    const { playhead } = this.opened;
    if (this.halt || playhead.backlog) return { reason: 'away' };
    return this.watch(() => dispatch(playhead.game, command));
  }

  save(): void {
    const { playhead, archive } = this.opened;
    this.yieldToOtherTab();
    if (this.halt) return;
    this.guard(() => archive.write(playhead.game.state, playhead.playedUntil, playhead.backlog !== undefined));
    this.emit({ type: 'Saved' });
  }

  /** One tab writes: the one that opened last. */
  yieldToOtherTab(): void {
    if (!this.halt && this.archive.slots.takenOver) this.stop({ cause: 'other_tab' });
  }

  stop(halt: Halt): void {
    if (this.halt) return;
    this.halted = halt;
    this.emit({ type: 'Halted' });
  }

  changeSettings(change: Partial<Settings>): void {
    this.opened.settings = { ...this.settings, ...change };
    storeSettings(this.settings);
    this.emit({ type: 'SettingsChanged' });
  }

  /** Undefined, with the game halted, if the rules throw on this save. */
  private playheadAt({ state, savedAt }: Save): Playhead | undefined {
    return this.guard(() => new Playhead(copyGame(state), savedAt));
  }

  /** One write tells any other tab that this one has taken over. Settling an absence makes it already. */
  private takeOver(now: number): void {
    const before = this.archive.latest;
    this.advanceTo(now);
    if (this.archive.latest === before) this.save();
  }

  private steerWithBackup(command: Command, kind: BackupKind): Refusal | undefined {
    this.save();
    const before = this.archive.latest;
    const refusal = this.steer(command);
    if (!refusal && before) this.archive.backups.keep(kind, before);
    return refusal;
  }

  private catchUp(now: number): void {
    this.yieldToOtherTab();
    if (this.halt) return;
    const played = this.guard(() => this.opened.playhead.playSliceTo(now));
    if (!played) return this.emit({ type: 'CatchingUp' });
    // The rewards and the absence's end go into one write, so that a reload cannot pay it again.
    if (now - played.from > AWAY.afterMs) this.save();
    this.emit({ type: 'CaughtUp', fromStage: played.fromStage });
  }

  /** Passes events on only once the rules are done, so that no listener sees, or can break, a half-made change. */
  private watch<Result>(play: () => Result): Result | undefined {
    const { game } = this.opened.playhead;
    const events: GameEvent[] = [];
    game.emit = (event): void => void events.push(event);
    const result = this.guard(play);
    game.emit = undefined;
    if (!this.halt) for (const event of events) this.emit(event);
    return result;
  }

  /** A rule that throws may have left the state half changed. */
  private guard<Result>(play: () => Result): Result | undefined {
    try {
      return play();
    } catch (thrown) {
      error(thrown);
      this.stop({ cause: 'error', message: String(thrown) });
      return undefined;
    }
  }
}

export const GlobalThis = new Store();

import { BACKUP_KINDS, type BackupKind } from '../data/saves';
import { DAY_MS, HOUR_MS } from '../data/tuning';
import { decodeSave, type GameState, type Save } from '../rules';
import { savedAtOf } from '../rules/engine';
import { earlierGames, keepEarlierGame } from './earlierGames';
import { isFurther } from './progress';
import { readStored, writeStored } from './storage';

const AGES = [
  { kind: 'hour', ageMs: HOUR_MS },
  { kind: 'day', ageMs: DAY_MS },
] as const;

export interface Copy {
  kind: BackupKind | 'earlier';
  text: string;
  save: Save;
}

function copyOf(kind: Copy['kind'], text = ''): Copy[] {
  const { save } = decodeSave(text);
  return save ? [{ kind, text, save }] : [];
}

/** Of equals, the first. */
function furthestOf(copies: readonly Copy[]): Copy | undefined {
  return copies.reduce<Copy | undefined>(
    (best, copy) => (!best || isFurther(copy.save.state, best.save.state) ? copy : best),
    undefined,
  );
}

/** Copies of the save that the player can go back to. One that the store will not take lasts until the game closes. */
export class Backups {
  private readonly unstored = new Map<BackupKind, string>();
  /** When the copy that waits to become each aged backup was saved. */
  private readonly waitingSince = AGES.map(({ kind }) => savedAtOf(readStored(`backup.${kind}.next`) ?? ''));

  read(kind: BackupKind): Copy | undefined {
    return copyOf(kind, this.unstored.get(kind) ?? readStored(`backup.${kind}`))[0];
  }

  /** What the player is offered. An earlier game is left out if it is there under another name. */
  list(): Copy[] {
    const named = BACKUP_KINDS.flatMap((kind) => this.read(kind) ?? []);
    const others = earlierGames().filter((game) => named.every(({ text }) => text !== game.text));
    return named.concat(others.map((game) => ({ kind: 'earlier', ...game })));
  }

  /** The furthest copy of the game that was being played or, with none of that, of any. */
  best(): Copy | undefined {
    const copies = this.all();
    const begunAt = this.serialOfLastGame();
    return furthestOf(copies.filter(({ save }) => save.serial > begunAt)) ?? furthestOf(copies);
  }

  highestSerial(): number {
    return Math.max(0, ...this.all().map(({ save }) => save.serial));
  }

  /** Whether it was stored. */
  keep(kind: BackupKind, text: string): boolean {
    this.unstored.delete(kind);
    if (writeStored(`backup.${kind}`, text)) return true;
    this.unstored.set(kind, text);
    return false;
  }

  /** Keeps a game that another is about to replace. Whether all of that was stored. */
  keepReplaced(text: string): boolean {
    const [left] = copyOf('replaced', text);
    const writes = Math.max(left.save.serial - this.serialOfLastGame(), 0);
    const furthest = furthestOf([left, ...this.all()]) ?? left;
    return [
      furthest.kind === 'furthest' || this.keep('furthest', furthest.text),
      left.save.state.road.highestStage === 0 || keepEarlierGame(text, left.save, writes),
      this.keep('replaced', text),
    ].every(Boolean);
  }

  /** Puts the furthest copy where the hours and days will not overwrite it, if it is further on than `played`. */
  keepAnyFurtherThan(played: GameState): void {
    const furthest = furthestOf(this.all());
    if (furthest && furthest.kind !== 'furthest' && isFurther(furthest.save.state, played)) {
      this.keep('furthest', furthest.text);
    }
  }

  /** A copy waits until it has reached its age before it replaces the last, so a backup is never younger than its name. */
  rotate(text: string, { state, savedAt }: Pick<Save, 'state' | 'savedAt'>): void {
    // Either way round, or a clock that was once far ahead would stop the backups.
    const isDue = AGES.map(({ ageMs }, index) => Math.abs(savedAt - (this.waitingSince[index] ?? Infinity)) >= ageMs);
    if (isDue.includes(true)) this.keepAnyFurtherThan(state);
    AGES.forEach(({ kind }, index) => {
      if (!isDue[index]) return;
      const since = this.waitingSince[index];
      const waiting = readStored(`backup.${kind}.next`);
      if (since !== undefined && waiting !== undefined && decodeSave(waiting).save) this.keep(kind, waiting);
      writeStored(`backup.${kind}.next`, text);
      this.waitingSince[index] = savedAt;
    });
  }

  private all(): Copy[] {
    return this.list().concat(AGES.flatMap(({ kind }) => copyOf(kind, readStored(`backup.${kind}.next`))));
  }

  /** Serials run on from game to game, so every later one is the present game's. */
  private serialOfLastGame(): number {
    return this.read('replaced')?.save.serial ?? 0;
  }
}

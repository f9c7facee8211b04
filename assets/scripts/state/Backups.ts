import type { BackupKind } from '../data/saves';
import { DAY_MS, HOUR_MS } from '../data/tuning';
import { decodeSave, type Save } from '../rules';
import { savedAtOf } from '../rules/save/format';
import { readStored, writeStored } from './storage';

const AGES = [
  { kind: 'hour', ageMs: HOUR_MS },
  { kind: 'day', ageMs: DAY_MS },
] as const;

/** Copies of the save that the player can go back to. One that the store will not take lasts until the game closes. */
export class Backups {
  private readonly unstored = new Map<BackupKind, string>();
  /** When the copy that waits to become each aged backup was saved. */
  private readonly waitingSince = AGES.map(({ kind }) => savedAtOf(readStored(`backup.${kind}.next`) ?? ''));

  read(kind: BackupKind): Save | undefined {
    return decodeSave(this.unstored.get(kind) ?? readStored(`backup.${kind}`) ?? '').save;
  }

  /** Whether it was stored. */
  keep(kind: BackupKind, text: string): boolean {
    this.unstored.delete(kind);
    if (writeStored(`backup.${kind}`, text)) return true;
    this.unstored.set(kind, text);
    return false;
  }

  /** A copy waits until it has reached its age before it replaces the last, so a backup is never younger than its name. */
  rotate(text: string, savedAt: number): void {
    AGES.forEach(({ kind, ageMs }, index) => {
      const since = this.waitingSince[index];
      // Either way round, or a clock that was once far ahead would stop the backups.
      if (since !== undefined && Math.abs(savedAt - since) < ageMs) return;
      const waiting = readStored(`backup.${kind}.next`);
      if (since !== undefined && waiting !== undefined && decodeSave(waiting).save) this.keep(kind, waiting);
      writeStored(`backup.${kind}.next`, text);
      this.waitingSince[index] = savedAt;
    });
  }
}

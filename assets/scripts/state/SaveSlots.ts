import { decodeSave, encodeSave, type GameState, type Save, type SaveFault } from '../rules';
import { readStored, writeStored } from './storage';

export type SaveTrouble = { kind: 'set_aside' | 'left_alone'; fault: SaveFault } | { kind: 'not_written' };

const SLOTS = ['save.a', 'save.b'];

/** Keeps an unreadable save under a key of its own. */
function setAside(text: string): boolean {
  for (let number = 1; ; number++) {
    const key = `set-aside.${String(number)}`;
    const kept = readStored(key);
    if (kept === text) return true;
    if (kept === undefined) return writeStored(key, text);
  }
}

/** Two slots written in turn, so that a torn write costs one autosave interval at most. */
export class SaveSlots {
  /** The newest save that could be read, when the slots were opened. */
  readonly found: Save | undefined;
  /** What the player should be told about the slots as they were found. */
  readonly trouble: SaveTrouble | undefined;
  private nextSlot = 0;
  private serial = 0;

  constructor() {
    for (let slot = 0; slot < SLOTS.length; slot++) {
      const text = readStored(SLOTS[slot]);
      if (text === undefined) continue;
      const { save, fault } = decodeSave(text);
      if (fault && this.trouble?.kind !== 'left_alone') {
        const mayOverwrite = fault.cause !== 'newer_version' && setAside(text);
        this.trouble = { kind: mayOverwrite ? 'set_aside' : 'left_alone', fault };
      }
      if (save && (!this.found || save.serial > this.serial)) {
        this.found = save;
        this.serial = save.serial;
        this.nextSlot = 1 - slot;
      }
    }
  }

  /** False when the store would not take it. Writes nothing while a slot holds what must be left alone. */
  write(state: GameState, savedAt: number): boolean {
    if (this.trouble?.kind === 'left_alone') return true;
    if (!writeStored(SLOTS[this.nextSlot], encodeSave({ serial: this.serial + 1, savedAt, state }))) return false;
    this.serial += 1;
    this.nextSlot = 1 - this.nextSlot;
    return true;
  }
}

import { decodeSave, type Save, type SaveFault } from '../rules';
import { setAside, textsSetAside } from './setAside';
import { readStored, writeStored } from './storage';

export interface SlotTrouble {
  kind: 'set_aside' | 'left_alone';
  fault: SaveFault;
}

const SLOTS = ['save.a', 'save.b'];

/** Such a save is whole, and some other version of the game can play it. */
function isForAnotherVersion({ cause }: SaveFault): boolean {
  return cause === 'newer_version' || cause === 'unknown_content';
}

/** Two slots written in turn, so that a torn write costs one autosave interval at most. */
export class SaveSlots {
  /** The newest save that could be read, when the slots were opened. */
  readonly found: { save: Save; version: number; text: string } | undefined;
  /** What the player should be told about the slots as they were found. */
  trouble: SlotTrouble | undefined;
  /** That of the newest save in them, or in the backups when the game had to resume from those. */
  serial = 0;
  /** What each slot held when this tab last looked. */
  private readonly seen = SLOTS.map(readStored);
  private nextSlot = 0;

  constructor() {
    for (let slot = 0; slot < SLOTS.length; slot++) {
      const text = this.seen[slot];
      if (text === undefined) continue;
      const decoded = decodeSave(text);
      if (decoded.fault) this.meet(decoded.fault, text);
      else if (!this.found || decoded.save.serial > this.serial) {
        this.found = { ...decoded, text };
        this.serial = decoded.save.serial;
        this.nextSlot = 1 - slot;
      }
    }
  }

  /** Whether another tab has written since this one looked. A slot that was only cleared or spoilt is written next. */
  get takenOver(): boolean {
    return SLOTS.some((key, slot) => {
      const text = readStored(key);
      if (text === this.seen[slot]) return false;
      const fault: SaveFault | undefined = decodeSave(text ?? '').fault;
      if (!fault || isForAnotherVersion(fault)) return true;
      this.seen[slot] = text;
      this.nextSlot = slot;
      return false;
    });
  }

  /** The saves that could not be read: those set aside, and any that a slot still holds. */
  get unread(): string[] {
    const texts = textsSetAside().concat(this.unreadInSlots());
    return texts.filter((text, index) => text !== '' && texts.indexOf(text) === index);
  }

  /** `text` is a save with the next serial. False when it was not stored. */
  write(text: string): boolean {
    if (this.trouble?.kind === 'left_alone') return false;
    const slot = this.nextSlot;
    const written = writeStored(SLOTS[slot], text);
    this.seen[slot] = written ? text : readStored(SLOTS[slot]);
    if (!written) return false;
    this.serial += 1;
    this.nextSlot = 1 - slot;
    return true;
  }

  /** At the player's word, sets aside what was being left alone, so that saving can go on. */
  release(): void {
    if (this.trouble?.kind !== 'left_alone') return;
    if (this.unreadInSlots().every(setAside)) this.trouble = undefined;
  }

  private unreadInSlots(): string[] {
    return this.seen.filter((text): text is string => text !== undefined && !decodeSave(text).save);
  }

  private meet(fault: SaveFault, text: string): void {
    if (this.trouble?.kind === 'left_alone') return;
    this.trouble = { kind: !isForAnotherVersion(fault) && setAside(text) ? 'set_aside' : 'left_alone', fault };
  }
}

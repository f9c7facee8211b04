import * as v from 'valibot';
import { decodeSave, encodeSave, type GameState, type Save } from '../rules';
import { SAVE_VERSION, stateSchema } from '../rules/engine';
import { Backups, type Copy } from './Backups';
import { milestonesOf } from './progress';
import { SaveSlots, type SlotTrouble } from './SaveSlots';

export type SaveTrouble =
  SlotTrouble | { kind: 'not_written' } | { kind: 'resumed'; from: Copy } | { kind: 'put_by'; count: number };

/** All that is stored of the game: its slots and its backups. Nothing gets in that would not load again. */
export class Archive {
  readonly slots = new SaveSlots();
  readonly backups = new Backups();
  /** The latest sound save, stored or not. */
  latest: string | undefined;
  private resumedFrom: Copy | undefined;
  private unknown: Save['unknown'];
  private lastWriteFailed = false;
  /** Those of the milestone backup, while it is of the game that is being played. */
  private milestones: string | undefined;

  constructor() {
    const { slots, backups } = this;
    const { found } = slots;
    const milestone = backups.read('milestone');
    if (!found) this.resumedFrom = backups.best();
    else if (slots.trouble && milestone && milestone.save.serial > slots.serial) this.resumedFrom = milestone;
    if (this.resumedFrom) slots.serial = backups.highestSerial();

    const opened = this.resumedFrom ?? found;
    this.latest = opened?.text;
    this.unknown = opened?.save.unknown;
    this.milestones = milestone && milestonesOf(milestone.save.state).join();
    if (this.resumedFrom) backups.keepAnyFurtherThan(this.resumedFrom.save.state);
    if (found && found.version < SAVE_VERSION) backups.keep('migration', found.text);
  }

  get latestSave(): Save | undefined {
    return decodeSave(this.latest ?? '').save;
  }

  /** Whether what is played now would be lost on closing. */
  get isUnsaved(): boolean {
    return this.lastWriteFailed || this.slots.trouble?.kind === 'left_alone';
  }

  /** The gravest, if there are several. */
  get trouble(): SaveTrouble | undefined {
    const { trouble } = this.slots;
    const count = this.unknown?.length ?? 0;
    if (trouble?.kind === 'left_alone') return trouble;
    if (this.lastWriteFailed) return { kind: 'not_written' };
    if (this.resumedFrom) return { kind: 'resumed', from: this.resumedFrom };
    return trouble ?? (count > 0 ? { kind: 'put_by', count } : undefined);
  }

  /** Throws, and writes nothing, if the state is broken. One that is still catching up ages no backup. */
  write(state: GameState, savedAt: number, isCatchingUp = false): void {
    const checked = v.safeParse(stateSchema, state, { abortEarly: true });
    if (!checked.success)
      throw new Error(`The state has a bad value at ${v.getDotPath(checked.issues[0]) ?? 'its root'}`);
    const text = encodeSave({ serial: this.slots.serial + 1, savedAt, state, unknown: this.unknown });
    this.latest = text;
    this.lastWriteFailed = !this.slots.write(text);
    if (this.lastWriteFailed) return;

    const milestones = milestonesOf(state).join();
    if (milestones !== this.milestones && this.backups.keep('milestone', text)) this.milestones = milestones;
    if (!isCatchingUp) this.backups.rotate(text, { state, savedAt });
  }

  /** Keeps the present game for going back to. False if a stored game would have no stored copy: it must then stay. */
  makeWayFor({ unknown }: Save): boolean {
    const kept = this.latest === undefined || this.backups.keepReplaced(this.latest);
    if (!kept && this.slots.serial > 0) return false;
    this.slots.release();
    this.unknown = unknown;
    this.resumedFrom = this.milestones = undefined;
    return true;
  }
}

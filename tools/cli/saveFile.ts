import { createReadStream, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { translate } from '../../assets/scripts/data/text';
import { decodeSave, encodeSave, type GameState, type Save } from '../../assets/scripts/rules';
import { MAX_SAVE_LENGTH, type Decoded } from '../../assets/scripts/rules/engine';

/** Node's own message would name the system call and the temporary file. */
function fileError(verb: 'read' | 'write', path: string, cause: unknown): Error {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new Error(`cannot ${verb} ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause });
}

async function decodeFile(path: string): Promise<Decoded> {
  if (statSync(path).size > MAX_SAVE_LENGTH) return { fault: { cause: 'too_large' } };
  // A pipe has no size, so the read is bounded too.
  return decodeSave(await text(createReadStream(path, { end: MAX_SAVE_LENGTH })));
}

export async function readSave(path: string): Promise<Save & { version: number }> {
  try {
    const decoded = await decodeFile(path);
    if (decoded.fault) throw new Error(translate('en', `save.${decoded.fault.cause}`, decoded.fault));
    return { ...decoded.save, version: decoded.version };
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

/** Writes beside the file and then renames, so that a failed write leaves what was there. */
function replaceFile(path: string, content: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error('it is not a regular file');
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { flush: true, mode: existing?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Stamped with the present, so that the game takes none of the simulated time for an absence. */
export function writeSave(path: string, state: GameState, from?: Save): void {
  try {
    replaceFile(path, `${encodeSave({ ...from, serial: (from?.serial ?? 0) + 1, savedAt: Date.now(), state })}\n`);
  } catch (cause) {
    throw fileError('write', path, cause);
  }
}

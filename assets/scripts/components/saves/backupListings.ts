// The rows of the list of backups: copies that can be restored, then saves that could not be read.
import { decodeSave, type Save } from '../../rules';
import { GlobalThis } from '../../state/GlobalThis';
import { hasFiles } from '../../state/platform';
import { words } from '../text/words';
import type { BackupListing } from './BackupRow';
import { copyOut, downloadOut } from './sending';
import { placeAndAgeWords } from './summary';
import { faultWords } from './words';

export function backupListings(restore: (save: Save) => void): BackupListing[] {
  const { backups, slots } = GlobalThis.archive;
  const restoring = (save: Save, isUndo = false): Omit<BackupListing, 'id' | 'name'> => ({
    summary: placeAndAgeWords(save),
    action: words(isUndo ? 'backup.undo' : 'backup.restore'),
    act: () => restore(save),
  });

  const copies = backups.list().map(({ kind, save }) => ({
    id: kind,
    name: words(`backup.${kind}`),
    ...restoring(save, kind === 'replaced'),
  }));
  const unread = slots.unread.map((text, index): BackupListing => {
    const number = index + 1;
    const title = { id: 'set_aside', name: words('backup.set_aside', { number }) };
    const { save, fault } = decodeSave(text);
    // It was from a later version, which this one has since become.
    if (save) return { ...title, ...restoring(save) };
    const act = (): void => (hasFiles() ? downloadOut(`set-aside-${String(number)}`, text) : copyOut(text));
    return { ...title, summary: faultWords(fault), action: words('backup.export'), act };
  });
  return [...copies, ...unread];
}

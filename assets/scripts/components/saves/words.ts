import type { TextValues } from '../../data/text';
import type { SaveFault } from '../../rules';
import type { SaveTrouble } from '../../state/Archive';
import { words } from '../text/words';
import { placeAndAgeWords } from './summary';

/** An id or a field's name comes from the save, and may be of any length. */
const MOST_QUOTED = 40;

export function faultWords(fault: SaveFault): string {
  const values: Record<string, string> = {};
  for (const [name, value] of Object.entries(fault)) values[name] = String(value).slice(0, MOST_QUOTED);
  return words(`save.${fault.cause}`, values);
}

export function troubleValues(trouble: SaveTrouble): TextValues {
  if (trouble.kind === 'resumed') {
    return { name: words(`backup.${trouble.from.kind}`), summary: placeAndAgeWords(trouble.from.save) };
  }
  return 'fault' in trouble ? { fault: faultWords(trouble.fault) } : trouble;
}

export function troubleWords(trouble: SaveTrouble): string {
  return words(`save.${trouble.kind}`, troubleValues(trouble));
}

import type { TextKey, TextValues } from '../../data/text';
import { requests, type ToastKind } from '../shell/requests';
import { highlighted } from '../text/words';

/** Shows a message, with its values (names of heroes, items and amounts) highlighted. */
export function toast(kind: ToastKind, key: TextKey, values?: TextValues, topic?: string): void {
  requests.emit({ type: 'ShowToast', kind, markup: highlighted(key, values), topic });
}

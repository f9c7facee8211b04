import type { TextButton } from '../controls/TextButton';
import { words } from '../text/words';

export function showClaimAll(button: TextButton, count: number): void {
  if (count > 0) button.show(words('prize.claim_all', { count }), 'red');
  else button.show(words('prize.none'), 'disabled');
}

// The two ways in which a save's text leaves the game.
import { copyText, downloadFile } from '../../state/platform';
import { toast } from '../toasts/toast';

export function copyOut(text: string, done?: () => void): void {
  copyText(text).then(
    () => {
      toast('success', 'saves.copied');
      done?.();
    },
    () => toast('warning', 'saves.not_copied'),
  );
}

export function downloadOut(name: string, text: string): void {
  downloadFile(`westward-idle-${name}.txt`, text);
  toast('success', 'saves.downloaded');
}

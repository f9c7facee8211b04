// Runs before the game, and makes a WebView do what the game expects of a browser.
import { runningScene } from '../../../build/page/game';
import type { Bridge } from './bridge';
import { bridgeFiles } from './files';
import { Picker } from './picker';
import { keepCopyOfStorage } from './storage';

declare const window: Window & { android?: Bridge };

/** Unless the event is cancelled, the activity finishes: a game that failed to start must not trap the player. */
function goBack(event: Event): void {
  if (!runningScene()) return;
  event.preventDefault();
  const escape = { key: 'Escape', code: 'Escape', keyCode: 27, bubbles: true, cancelable: true };
  const canvas = document.getElementById('GameCanvas');
  for (const type of ['keydown', 'keyup']) canvas?.dispatchEvent(new KeyboardEvent(type, escape));
}

function wrap(android: Bridge): void {
  window.addEventListener('android-back', goBack);
  window.close = (): void => android.quit();
  navigator.clipboard.writeText = async (text): Promise<void> => android.copyText(text);
  bridgeFiles(new Picker(android));
  keepCopyOfStorage(android);
}

// Unpacked and opened in a browser, the files are the plain game.
if (window.android) wrap(window.android);

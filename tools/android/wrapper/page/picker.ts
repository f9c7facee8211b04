// Android may end the app while the document picker is open, so the answer can come to a page that never asked.
import type { Bridge } from './bridge';

/** The text that is being exported is kept under this key, outside the page, until the picker has closed. */
const EXPORT = 'export';
/** Well over the longest save that the game reads, so that it is the game that calls a file too large. */
const MOST_CHARACTERS = 2_000_000;

const NOTICES = {
  written: ['文件已保存', 'The file is saved'],
  not_written: ['文件没能保存，请改用复制', 'The file could not be saved. Copy the text instead'],
  not_read: ['文件没能读取，请改用粘贴', 'The file could not be read. Paste the text instead'],
  held: ['游戏重启了。再点一次“打开文件”即可导入', 'The game restarted. Tap "Open a file" again to import your file'],
};

/** Opens one picker at a time, however often a button is tapped. */
export class Picker {
  private isOpen = false;
  private reader: ((text: string | undefined) => void) | undefined;
  /** A file that was chosen for an earlier page. The next reader gets it. */
  private held: string | undefined;

  constructor(private readonly android: Bridge) {
    window.addEventListener('android-answered', () => this.takeAnswer());
    this.takeAnswer();
  }

  save(name: string, text: string): void {
    if (this.isOpen) return;
    this.attempt('not_written', () => {
      this.android.keep(EXPORT, text);
      // Given a type that it knows, the picker would add that type's extension to the name.
      this.android.pick('android.intent.action.CREATE_DOCUMENT', 'application/octet-stream', name);
      this.isOpen = true;
    });
  }

  /** `reader` is given undefined if the player backs out. */
  open(reader: (text: string | undefined) => void): void {
    if (this.isOpen) return;
    const { held } = this;
    this.held = undefined;
    if (held !== undefined) return reader(held);
    this.attempt('not_read', () => {
      this.reader = reader;
      this.android.keep(EXPORT, null);
      // Any type: messengers and cloud drives each give a save their own.
      this.android.pick('android.intent.action.OPEN_DOCUMENT', '*/*', '');
      this.isOpen = true;
    });
  }

  private takeAnswer(): void {
    const answer = this.android.takeAnswer();
    if (!answer) return;
    this.isOpen = false;
    const exported: string | undefined = JSON.parse(this.android.kept())[EXPORT];
    if (exported === undefined) {
      if (answer === 'picked') this.attempt('not_read', () => this.read());
      else this.reader?.(undefined);
    } else if (answer === 'picked') this.attempt('not_written', () => this.write(exported));
    this.android.keep(EXPORT, null);
  }

  private write(text: string): void {
    this.android.writePicked(text);
    this.tell('written');
  }

  private read(): void {
    const text = this.android.readPicked(MOST_CHARACTERS);
    if (this.reader) return this.reader(text);
    this.held = text;
    this.tell('held');
  }

  private attempt(failure: keyof typeof NOTICES, work: () => void): void {
    try {
      work();
    } catch {
      this.tell(failure);
    }
  }

  private tell(notice: keyof typeof NOTICES): void {
    this.android.toast(NOTICES[notice][navigator.language.startsWith('zh') ? 0 : 1]);
  }
}

import { join } from 'node:path';
import type { AudioClip } from '../cc/assets/Asset';
import type { FileKind } from '../cc/assets/catalog';
import type { Display, Face, Host, Storage, TextField, TextFieldRequest, Voice } from '../cc/core/host';
import { fontRuler, systemRuler, type Ruler } from './fontRuler';

export interface HostOptions {
  /** Give the same one to a later launch, to keep the save. */
  readonly storage?: Map<string, string> | Storage;
  readonly language?: 'zh' | 'en';
  readonly width?: number;
  readonly height?: number;
  /** What a notch takes from the top, and so from the bottom too. */
  readonly notch?: number;
}

/** A host with no screen and no speaker, whose files are always at hand. */
export class HeadlessHost implements Host {
  readonly storage: Storage;
  readonly language: string;
  readonly isBrowser = false;
  /** The name of each clip that was started, oldest first. */
  readonly sounds: string[] = [];
  clipboard = '';
  readonly native = { copyTextToClipboard: (text: string): void => void (this.clipboard = text) };
  textField: TextFieldRequest | undefined;
  hasQuit = false;
  uptimeMs = 0;
  size: { width: number; height: number };
  notch: number;
  private readonly rulers = new Map<string, Ruler>();

  constructor(
    private readonly assetsDir: string,
    { storage = new Map(), language = 'zh', width = 720, height = 1280, notch = 0 }: HostOptions,
  ) {
    this.storage = 'getItem' in storage ? storage : storageOver(storage);
    this.language = language;
    this.notch = notch;
    this.size = { width, height };
  }

  display(): Display {
    return { width: this.size.width, height: this.size.height, insetX: 0, insetY: this.notch };
  }

  uptime(): number {
    return this.uptimeMs;
  }

  loadFile(_kind: FileKind, _file: string, done: () => void): void {
    done();
  }

  measureText(text: string, { font }: Face, sizePx: number): number {
    if (!font) return systemRuler(text) * sizePx;
    const ruler = this.rulers.get(font._file) ?? fontRuler(join(this.assetsDir, font._file));
    this.rulers.set(font._file, ruler);
    return ruler(text) * sizePx;
  }

  play(clip: AudioClip, _volume: number, loop: boolean): Voice {
    this.sounds.push(clip.name);
    return { ended: !loop, adjust() {}, pause() {}, resume() {} };
  }

  quit(): void {
    this.hasQuit = true;
  }

  openTextField(request: TextFieldRequest): TextField {
    this.textField = request;
    return { close: () => (this.textField = undefined) };
  }
}

function storageOver(items: Map<string, string>): Storage {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
  };
}

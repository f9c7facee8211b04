import { join } from 'node:path';
import { jest } from '@jest/globals';
import type { AudioClip, Font } from '../cc/assets/Asset';
import type { FileKind } from '../cc/assets/catalog';
import type { Display, Host, Storage, TextField, TextFieldRequest, Voice } from '../cc/core/host';

export interface HostOptions {
  /** Give the same one to a later launch, to keep the save. */
  readonly storage?: Map<string, string> | Storage;
  readonly language?: 'zh' | 'en';
  readonly width?: number;
  readonly height?: number;
}

/** What fontAdvances.mjs makes of a font's file. */
type Advances = Map<number | undefined, number>;

/** The browser takes a character that the font lacks from a system font, where most are square. */
const MISSING_EM = 1;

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
  size: { width: number; height: number };
  private readonly fonts = new Map<Font, Advances>();

  constructor(
    private readonly assetsDir: string,
    { storage = new Map(), language = 'zh', width = 720, height = 1280 }: HostOptions,
  ) {
    this.storage = 'getItem' in storage ? storage : storageOver(storage);
    this.language = language;
    this.size = { width, height };
  }

  display(): Display {
    return { width: this.size.width, height: this.size.height, insetX: 0, insetY: 0 };
  }

  loadFile(_kind: FileKind, _file: string, done: () => void): void {
    done();
  }

  /** With no kerning. */
  measureText(text: string, font: Font, sizePx: number): number {
    const advances = this.advancesOf(font);
    let ems = 0;
    for (const character of text) ems += advances.get(character.codePointAt(0)) ?? MISSING_EM;
    return ems * sizePx;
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

  private advancesOf(font: Font): Advances {
    const advances = this.fonts.get(font) ?? jest.requireActual<Advances>(join(this.assetsDir, font._file));
    this.fonts.set(font, advances);
    return advances;
  }
}

function storageOver(items: Map<string, string>): Storage {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
  };
}

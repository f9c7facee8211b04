import type { AudioClip, Font } from '../assets/Asset';
import type { CatalogPart, FileKind } from '../assets/catalog';

export type Storage = Pick<globalThis.Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** The window in device pixels, and how much of each edge a notch or a system bar covers. */
export interface Display {
  readonly width: number;
  readonly height: number;
  readonly insetX: number;
  readonly insetY: number;
}

/** What text is set in: a font asset or, with none, the system's font of that family. */
export interface Face {
  readonly font: Font | null;
  readonly fontFamily: string;
  readonly isBold?: boolean;
}

/** One playing of a clip. */
export interface Voice {
  readonly ended: boolean;
  adjust(volume: number, loop: boolean): void;
  pause(): void;
  resume(): void;
}

export interface TextFieldRequest {
  readonly text: string;
  /** In world units. */
  readonly box: { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
  changed(text: string): void;
  left(): void;
}

export interface TextField {
  close(): void;
}

/** Everything that the engine needs from outside: a browser, or a test. */
export interface Host {
  readonly storage: Storage;
  /** Two letters, such as 'zh'. */
  readonly language: string;
  readonly isBrowser: boolean;
  display(): Display;
  /** Milliseconds since the start, on a clock that is never set. */
  uptime(): number;
  /** `file` is a path under assets/. */
  loadFile(kind: FileKind, file: string, done: (error?: Error) => void): void;
  /** What a loaded file of the kind 'part' holds. Only a host whose catalog has `parts` needs it. */
  takePart?(file: string): CatalogPart | undefined;
  unloadImage?(file: string): void;
  measureText(text: string, face: Face, sizePx: number): number;
  play(clip: AudioClip, volume: number, loop: boolean): Voice;
  openTextField(request: TextFieldRequest): TextField;
  quit(): void;
  /** What a native build has instead of the DOM. */
  readonly native?: {
    copyTextToClipboard(text: string): void;
  };
}

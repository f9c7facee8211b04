import type { AudioClip, Font } from '../cc';
import type { FileKind } from '../cc/assets/catalog';
import type { Display, Host, Storage, Voice } from '../cc/core/host';
import type { DecodedImage } from './draw/Textures';
import { element } from './page';
import { Speaker } from './Speaker';
import { Fonts } from './text/Fonts';
import { openTextField } from './textField';

const MAX_PIXEL_RATIO = 2;

export class BrowserHost implements Host {
  readonly storage = openStorage();
  readonly language = navigator.language.toLowerCase().split('-')[0];
  readonly isBrowser = true;
  readonly speaker = new Speaker();
  readonly openTextField = openTextField;
  /** By path under assets/. */
  readonly images = new Map<string, DecodedImage>();
  readonly fonts = new Fonts();
  private measured = readDisplay();

  display(): Display {
    return this.measured;
  }

  uptime(): number {
    return performance.now();
  }

  measureDisplay(): void {
    this.measured = readDisplay();
  }

  loadFile(kind: FileKind, file: string, done: (error?: Error) => void): void {
    this.download(kind, file).then(
      () => done(),
      (cause: Error) => done(new Error(`Could not load ${file}: ${cause.message}`, { cause })),
    );
  }

  measureText(text: string, font: Font, sizePx: number): number {
    return this.fonts.ruler(this.fonts.css(font, sizePx)).widthOf(text);
  }

  play(clip: AudioClip, volume: number, loop: boolean): Voice {
    return this.speaker.play(clip._file, volume, loop);
  }

  quit(): void {
    window.close();
  }

  private async download(kind: FileKind, file: string): Promise<unknown> {
    const response = await fetch(`assets/${file}`);
    if (!response.ok) throw new Error(`status ${response.status}`);
    switch (kind) {
      case 'image':
        return this.images.set(file, await decodeImage(await response.blob()));
      case 'font':
        return this.fonts.add(file, await response.arrayBuffer());
      case 'audio':
        return this.speaker.add(file, await response.arrayBuffer());
    }
  }
}

/** A bitmap is decoded off the main thread, and an image in the frame that first draws it. Safari has bitmaps from 15. */
function decodeImage(file: Blob): Promise<DecodedImage> {
  return 'createImageBitmap' in window ? createImageBitmap(file) : loadImage(file);
}

function loadImage(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = (): void => resolve(image);
    image.onerror = (): void => reject(new Error('it is not a picture'));
  }).finally(() => URL.revokeObjectURL(image.src));
}

function readDisplay(): Display {
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  const { paddingLeft, paddingTop } = getComputedStyle(element('safe-area'));
  return {
    width: Math.max(1, Math.round(innerWidth * ratio)),
    height: Math.max(1, Math.round(innerHeight * ratio)),
    insetX: parseFloat(paddingLeft) * ratio,
    insetY: parseFloat(paddingTop) * ratio,
  };
}

/** Where the browser blocks storage, the engine reads undefined (not null) and drops what is written. */
function openStorage(): Storage {
  try {
    return window.localStorage;
  } catch {
    const nothing = (): never => undefined as never;
    return { getItem: nothing, setItem: nothing, removeItem: nothing };
  }
}

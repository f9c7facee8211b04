import type { AudioClip } from '../cc';
import type { CatalogPart, FileKind } from '../cc/assets/catalog';
import type { Display, Face, Host, Storage, Voice } from '../cc/core/host';
import { unpack } from '../project/packing';
import { type DecodedImage, Textures } from './draw/Textures';
import { element } from './page';
import { Speaker } from './Speaker';
import { Fonts } from './text/Fonts';
import { openTextField } from './textField';

const MAX_PIXEL_RATIO = 2;
/** As in the engine's builds. */
const [RETRIES, RETRY_MS] = [3, 2000];

export class BrowserHost implements Host {
  readonly storage = openStorage();
  readonly language = navigator.language.toLowerCase().split('-')[0];
  readonly isBrowser = true;
  readonly speaker = new Speaker();
  readonly openTextField = openTextField;
  readonly textures = new Textures();
  readonly fonts = new Fonts();
  private readonly parts = new Map<string, CatalogPart>();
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

  takePart(file: string): CatalogPart | undefined {
    const part = this.parts.get(file);
    this.parts.delete(file);
    return part;
  }

  unloadImage(file: string): void {
    this.textures.remove(file);
  }

  measureText(text: string, face: Face, sizePx: number): number {
    return this.fonts.ruler(this.fonts.css(face, sizePx)).widthOf(text);
  }

  play(clip: AudioClip, volume: number, loop: boolean): Voice {
    return this.speaker.play(clip._file, volume, loop);
  }

  quit(): void {
    window.close();
  }

  private async download(kind: FileKind, file: string): Promise<unknown> {
    const blob = await fetchFile(`assets/${file}`);
    switch (kind) {
      case 'image':
        return this.textures.add(file, await decodeImage(blob));
      case 'font':
        return this.fonts.add(file, await blob.arrayBuffer());
      case 'audio':
        return this.speaker.add(file, await blob.arrayBuffer());
      case 'part':
        return this.parts.set(file, unpack(JSON.parse(await blob.text())));
    }
  }
}

async function fetchFile(url: string, retries = RETRIES): Promise<Blob> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await response.blob();
  } catch (failure) {
    if (retries === 0) throw failure;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return fetchFile(url, retries - 1);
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

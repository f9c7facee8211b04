import type { Host } from '../core/host';
import type { FileKind } from './catalog';

interface Request {
  readonly files: readonly string[];
  readonly done: (error?: Error) => void;
}

/** The files that the host has loaded or is loading, and who waits for them. */
export class Files {
  private readonly states = new Map<string, 'loading' | 'loaded' | Error>();
  private readonly requests = new Set<Request>();

  constructor(private readonly host: Host) {}

  get isBusy(): boolean {
    return this.requests.size > 0;
  }

  /** `done` is called by `deliver`, never at once. A file that failed is tried again. */
  load(files: ReadonlyMap<string, FileKind>, done: Request['done']): void {
    for (const [file, kind] of files) {
      if (typeof this.states.get(file) === 'string') continue;
      this.states.set(file, 'loading');
      this.host.loadFile(kind, file, (error) => this.states.set(file, error ?? 'loaded'));
    }
    this.requests.add({ files: [...files.keys()], done });
  }

  deliver(): void {
    for (const request of this.requests) {
      const states = request.files.map((file) => this.states.get(file));
      if (states.includes('loading')) continue;
      this.requests.delete(request);
      request.done(states.find((state) => typeof state === 'object'));
    }
  }

  /** Unless it has been asked for again meanwhile. */
  unloadImage(file: string): void {
    if ([...this.requests].some(({ files }) => files.includes(file))) return;
    if (this.states.delete(file)) this.host.unloadImage?.(file);
  }
}

import type { Callback } from './EventTarget';
import type { Storage } from './host';
import { runtime } from './runtime';

/** A global object of the engine that has events. */
export class GlobalEmitter {
  on(type: string, callback: Callback, target?: unknown): void {
    runtime().events.on(type, callback, target);
  }

  off(type: string, callback?: Callback, target?: unknown): void {
    runtime().events.off(type, callback, target);
  }
}

export class Game extends GlobalEmitter {
  static readonly EVENT_HIDE = 'game_on_hide';
  static readonly EVENT_SHOW = 'game_on_show';

  get frameRate(): number {
    return runtime().frameRate;
  }

  set frameRate(framesPerSecond: number) {
    runtime().frameRate = framesPerSecond;
  }

  get totalTime(): number {
    return runtime().host.uptime();
  }

  end(): void {
    runtime().host.quit();
  }
}

export const game = new Game();

export const sys = {
  Language: { CHINESE: 'zh', ENGLISH: 'en' },

  get localStorage(): Storage {
    return runtime().host.storage;
  },

  get language(): string {
    return runtime().host.language;
  },

  get isBrowser(): boolean {
    return runtime().host.isBrowser;
  },
} as const;

/** Only a host that is no browser has these. */
export const native = {
  copyTextToClipboard(text: string): void {
    runtime().host.native?.copyTextToClipboard(text);
  },
};

export function error(...data: unknown[]): void {
  console.error(...data);
}

export function warn(...data: unknown[]): void {
  console.warn(...data);
}

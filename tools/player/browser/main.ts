import { packed, scripts } from 'virtual:project';
import { director, find, view } from '../cc';
import { Engine } from '../cc/Engine';
import { unpack } from '../project/packing';
import { BrowserHost } from './BrowserHost';
import { Stage } from './draw/Stage';
import { listenToKeys } from './keys';
import { element } from './page';
import { listenToPointers } from './pointers';

/** Displays do not tick exactly on time; without this slack, every other frame could be judged early. */
const FRAME_SLACK_MS = 3;

async function main(): Promise<void> {
  const canvas = element<HTMLCanvasElement>('GameCanvas');
  const host = new BrowserHost();
  const engine = new Engine(host, unpack(packed), scripts);
  const stage = await Stage.create(canvas, host);
  Object.assign(window, { cc: { director, find, view } });

  listenToPointers(canvas, engine.input);
  listenToKeys(canvas);
  window.addEventListener('resize', () => {
    host.measureDisplay();
    engine.resized();
  });
  const setHidden = (hidden: boolean): void => {
    host.speaker.setMuted(hidden);
    engine.setHidden(hidden);
  };
  document.addEventListener('visibilitychange', () => setHidden(document.hidden));
  window.addEventListener('pagehide', () => setHidden(true));
  window.addEventListener('pageshow', (event) => event.persisted && setHidden(false));

  let loading: HTMLElement | null = element('loading');
  let lastMs = performance.now();
  requestAnimationFrame(function tick(nowMs: number): void {
    requestAnimationFrame(tick);
    const deltaMs = nowMs - lastMs;
    if (deltaMs < 1000 / engine.state.frameRate - FRAME_SLACK_MS) return;
    lastMs = nowMs;
    engine.frame(deltaMs);
    if (!engine.state.scene) return;
    stage.draw(engine.state.scene);
    loading?.remove();
    loading = null;
  });
}

// Thrown outside the promise, a failure reaches the loading page, which says what went wrong.
if (element('too-old').hidden) {
  main().catch((failure) =>
    setTimeout(() => {
      throw failure;
    }),
  );
}

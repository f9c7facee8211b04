/** What the probe has seen of one frame. */
export interface FrameSample {
  elapsedMs: number;
  drawCalls: number;
}

interface SceneNode {
  name: string;
  activeInHierarchy: boolean;
  children: SceneNode[];
}

interface Probe {
  frames: FrameSample[];
  /** WebGL textures that have been made and not deleted. */
  textures: number;
  /** Added to the wall clock after each frame, beyond the time that really passed. */
  leapMs: number;
  skewMs: number;
  /** Once it is set: the longest frame before the node of that name shows, and the longest with it. */
  longest?: { awaited: string; beforeMs: number; withMs: number };
  /** Whether a node of that name is showing. */
  shows(name: string): boolean;
  /** The moment when the first frame with the HUD in it was drawn, by `performance.now()`. */
  firstFightAt?: number;
}

declare global {
  interface Window {
    probe: Probe;
    cc?: { director?: { getScene(): SceneNode | null; loadScene(name: string): void } };
  }
}

/** Runs in the page, before the game. It knows only WebGL and `cc.director`, so that any host can be measured. */
export function installProbe(): void {
  const shows = (name: string, node = window.cc?.director?.getScene()): boolean =>
    node?.children.some((child) => child.activeInHierarchy && (child.name === name || shows(name, child))) ?? false;
  const probe: Probe = { frames: [], textures: 0, leapMs: 0, skewMs: 0, shows };
  window.probe = probe;

  const realNow = Date.now;
  Date.now = (): number => realNow() + probe.skewMs;

  function onCall(method: string, count: () => void): void {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      const real = Reflect.get(prototype, method) as (...args: unknown[]) => unknown;
      Reflect.set(prototype, method, function (this: unknown, ...args: unknown[]) {
        count();
        return real.apply(this, args);
      });
    }
  }
  let drawCalls = 0;
  onCall('drawElements', () => (drawCalls += 1));
  onCall('drawArrays', () => (drawCalls += 1));
  onCall('createTexture', () => (probe.textures += 1));
  onCall('deleteTexture', () => (probe.textures -= 1));

  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback): number =>
    request((time) => {
      drawCalls = 0;
      const startedAt = performance.now();
      callback(time);
      const elapsedMs = performance.now() - startedAt;
      const { longest } = probe;
      if (longest) {
        const part = shows(longest.awaited) ? 'withMs' : 'beforeMs';
        longest[part] = Math.max(longest[part], elapsedMs);
      }
      if (drawCalls === 0) return;
      if (probe.leapMs === 0) probe.frames.push({ elapsedMs, drawCalls });
      probe.skewMs += probe.leapMs;
      if (probe.firstFightAt === undefined && shows('HUD')) probe.firstFightAt = startedAt;
    });
}

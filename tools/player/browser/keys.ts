import { KeyCode, type KeyName, sendKey } from '../cc/core/keyboard';

/** As in the engine, keys are heard only while the canvas has the focus, which a touch gives it. */
export function listenToKeys(canvas: HTMLCanvasElement): void {
  for (const type of ['keydown', 'keyup'] as const) {
    canvas.addEventListener(type, (event) => {
      const key = event.code.replace(/([a-z])([A-Z\d])/g, '$1_$2').toUpperCase();
      if (key in KeyCode && !event.repeat) sendKey(type, key as KeyName);
    });
  }
  canvas.focus();
}

import { GlobalEmitter } from './platform';
import { runtime } from './runtime';
import { Size } from './values';

export const WINDOW_RESIZE = 'window-resize';
export const DESIGN_CHANGED = 'design-resolution-changed';

export const ResolutionPolicy = { FIXED_HEIGHT: 3, FIXED_WIDTH: 4 } as const;

export interface Design {
  readonly width: number;
  readonly height: number;
  readonly policy: (typeof ResolutionPolicy)[keyof typeof ResolutionPolicy];
}

class Screen extends GlobalEmitter {
  get windowSize(): Size {
    const { width, height } = runtime().host.display();
    return new Size(width, height);
  }
}

export const screen = new Screen();

export const view = {
  setDesignResolutionSize(width: number, height: number, policy: Design['policy']): void {
    if (!Object.values(ResolutionPolicy).includes(policy)) {
      throw new Error('The built-in player has only the resolution policies FIXED_WIDTH and FIXED_HEIGHT.');
    }
    runtime().design = { width, height, policy };
    runtime().events.emit(DESIGN_CHANGED);
  },

  /** Device pixels to a design unit. */
  getScaleX(): number {
    const { design, host } = runtime();
    const display = host.display();
    return design.policy === ResolutionPolicy.FIXED_WIDTH
      ? display.width / design.width
      : display.height / design.height;
  },

  getVisibleSize(): Size {
    const { width, height } = runtime().host.display();
    const scale = view.getScaleX();
    return new Size(width / scale, height / scale);
  },
};

export function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A canvas kept in main memory: each is drawn once and then uploaded, which a GPU canvas only slows. */
export function createContext(): CanvasRenderingContext2D {
  return document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

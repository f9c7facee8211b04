interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Hands out room in a square, left to right and then row under row, so that what comes together lies together. */
export class Shelves {
  private x = 0;
  private top = 0;
  private bottom = 0;

  constructor(readonly side: number) {}

  /** Undefined if there is no room. */
  take(width: number, height: number): Spot | undefined {
    if (this.x + width > this.side) [this.x, this.top] = [0, this.bottom];
    if (width > this.side || this.top + height > this.side) return undefined;
    const spot = { x: this.x, y: this.top };
    this.x += width;
    this.bottom = Math.max(this.bottom, this.top + height);
    return spot;
  }
}

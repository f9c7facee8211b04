import type { Point } from './space';

/** A glide is over in about this long. */
const GLIDE_MS = 90;

/** Eases things towards where they should be, so that making room is not a jump. What is new is there at once. */
export class Glides {
  private before = new Map<string, Point>();
  private now = new Map<string, Point>();
  private clockMs = 0;
  private share = 1;

  /** Once a frame. With a clock of 0, nothing glides. */
  tick(clockMs: number): void {
    this.share = clockMs === 0 ? 1 : Math.min(Math.abs(clockMs - this.clockMs) / GLIDE_MS, 1);
    this.clockMs = clockMs;
    [this.before, this.now] = [this.now, this.before];
    this.now.clear();
  }

  towards(id: string, wanted: Point): Point {
    const { x, y } = this.before.get(id) ?? wanted;
    const point = { x: x + (wanted.x - x) * this.share, y: y + (wanted.y - y) * this.share };
    this.now.set(id, point);
    return point;
  }
}

import type { Who } from '../../rules/systems/wilds';
import type { Tile } from '../../rules/world';

const LUNGE_MS = 220;
const LUNGE_TILES = 0.35;
const FLASH_MS = 160;

/** Who has just struck or been struck. The rules keep no record of it, since only the eye needs one. */
export class Gestures {
  private readonly lunges = new Map<Who, { towards: Tile; at: number }>();
  private readonly hurtAt = new Map<Who, number>();

  lunge(who: Who, towards: Tile, now: number): void {
    this.lunges.set(who, { towards, at: now });
  }

  flinch(who: Who, now: number): void {
    this.hurtAt.set(who, now);
  }

  isFlinching(who: Who, now: number): boolean {
    return now < (this.hurtAt.get(who) ?? -Infinity) + FLASH_MS;
  }

  /** Where to draw one who stands at `spot`: out towards what they strike, and back. */
  leaning(who: Who, spot: Tile, now: number): Tile {
    const lunge = this.lunges.get(who);
    if (!lunge || now >= lunge.at + LUNGE_MS) return spot;
    const reach = LUNGE_TILES * Math.sin((Math.PI * (now - lunge.at)) / LUNGE_MS);
    const { x, y } = lunge.towards;
    return { x: spot.x + Math.sign(x - spot.x) * reach, y: spot.y + Math.sign(y - spot.y) * reach };
  }
}

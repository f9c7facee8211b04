import { _decorator, Color, Component, UIOpacity } from 'cc';
import { TILE } from '../../data/world/tiling';
import type { Standing } from './actors';
import { markPicture } from './sheets';
import type { Point } from './space';
import { SpriteLayer } from './SpriteLayer';

const { ccclass, property } = _decorator;

export interface Light extends Point {
  readonly tiles: number;
  readonly isCold?: boolean;
}

const NIGHT = new Color(104, 118, 172);
const LAMPLIGHT = new Color(255, 240, 212);
const FLAME_GLOW = new Color(255, 200, 104);
const COLD_GLOW = new Color(130, 240, 225);
const SHADE_OPACITY = 165;
const CARRIED_LIGHT_TILES = 3.6;
const FLICKER_MS = 130;
const FLICKER_SCALE = 0.025;

/**
 * The dark, with no custom material. The ground gets a shade with a hole where the camera looks, and a glow under each
 * lamp. What stands on it is tinted by the light at its foot.
 */
@ccclass('NightView')
export class NightView extends Component {
  @property({ type: UIOpacity, tooltip: 'The dark, with a hole round the player' }) private shade: UIOpacity = null!;
  @property({ type: SpriteLayer, tooltip: 'The light of lamps and of beasts' }) private glows: SpriteLayer = null!;

  private darkness = 0;
  private lights: readonly Light[] = [];

  draw(darkness: number, focus: Point, lamps: readonly Light[], clockMs: number): void {
    this.darkness = darkness;
    this.node.active = darkness > 0;
    if (darkness <= 0) return;
    this.lights = [...lamps, { ...focus, tiles: CARRIED_LIGHT_TILES }];
    this.shade.opacity = Math.round(SHADE_OPACITY * darkness);
    this.shade.node.setPosition(focus.x, focus.y);
    const frame = markPicture('glow');
    this.glows.draw(
      lamps.map(({ x, y, tiles, isCold }) => {
        const flicker = 1 + FLICKER_SCALE * Math.sin(clockMs / FLICKER_MS + x);
        return {
          frame,
          x,
          y,
          tint: isCold ? COLD_GLOW : FLAME_GLOW,
          scale: (2 * tiles * TILE * flicker) / frame.originalSize.width,
          opacity: 255 * darkness,
        };
      }),
    );
  }

  lit(stamp: Standing): Standing {
    if (this.darkness <= 0) return stamp;
    const { foot, tint = Color.WHITE } = stamp;
    const light = this.lights.reduce((most, { x, y, tiles }) => {
      const share = Math.hypot(x - foot.x, y - foot.y) / (tiles * TILE);
      return Math.max(most, 1 - share * share);
    }, 0);
    const channel = (key: 'r' | 'g' | 'b'): number => {
      const atNight = NIGHT[key] + (LAMPLIGHT[key] - NIGHT[key]) * light;
      return tint[key] * (1 - this.darkness * (1 - atNight / 255));
    };
    return { ...stamp, tint: new Color(channel('r'), channel('g'), channel('b')) };
  }
}

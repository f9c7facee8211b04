import { _decorator, Color, Component, Prefab, Sprite, type SpriteFrame } from 'cc';
import { SECOND_MS } from '../../data/tuning';
import { EFFECT_SHEET, type Visual } from '../../data/visuals';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { spawn } from '../shell/spawn';
import { pose, scaleOf, type Path, type Spot } from './posing';

const { ccclass, property } = _decorator;

/** A stroke that is due when so many are up is left out, unless it is held. */
const MOST_SPRITES = 64;
const MOST_WAITING = 4 * MOST_SPRITES;
const HOLD_FADE_MS = 200;

/** A visual that plays over and over, until it is let go. */
export interface Hold {
  /** From 0 to 1, for the strokes that fill. */
  progress: number;
  isOver: boolean;
}

interface Playing extends Path {
  readonly hold: Hold | undefined;
  /** Below zero while it waits. */
  ageMs: number;
  sprite: Sprite | undefined;
}

/** Until the atlas has come, a spark stands in for each hit, and nothing for the rest. */
function frameOf(picture: string): SpriteFrame | null {
  return pictures.later(EFFECT_SHEET, picture) ?? (picture.endsWith('_hit') ? pictures.ui('fx_spark') : null);
}

function heldTime({ stroke, copy, ageMs }: Playing, { progress }: Hold): number {
  if (stroke.fills) return Math.min(Math.max(progress * (stroke.copies ?? 1) - copy, 0), 1);
  const clockMs = GlobalThis.settings.reducedMotion ? stroke.ms / 4 : ageMs;
  return ((clockMs + copy * (stroke.gapMs ?? 0)) / stroke.ms) % 1;
}

/** Plays visuals between two spots, with reused sprites from one atlas. It knows nothing of any fight. */
@ccclass('EffectLayer')
export class EffectLayer extends Component {
  @property({ type: Prefab, tooltip: 'One sprite, of the size of its picture' }) private strokePrefab: Prefab = null!;
  @property({ tooltip: 'Multiplies every size and distance' }) private size = 1;

  /** How many times faster than life it plays. */
  pace = 1;

  /** They wait in the layer, transparent: leaving it and coming back would cost more than all their posing. */
  private readonly spare: Sprite[] = [];
  private readonly playing: Playing[] = [];

  private get spritesUp(): number {
    return this.node.children.length - this.spare.length;
  }

  /** Whether what matters little had better be left out. */
  get isBusy(): boolean {
    return this.spritesUp > MOST_SPRITES / 2;
  }

  protected onDisable(): void {
    for (const each of this.playing) if (!each.hold) each.ageMs = Infinity;
  }

  play(visual: Visual, from: Spot, to = from, afterMs = 0): void {
    if (this.playing.length < MOST_WAITING) this.add(visual, from, to, afterMs);
  }

  hold(visual: Visual, on: Spot): Hold {
    const hold = { progress: 0, isOver: false };
    this.add(visual, on, on, 0, hold);
    return hold;
  }

  protected update(seconds: number): void {
    const { playing } = this;
    let kept = 0;
    for (let index = 0; index < playing.length; index++) {
      const each = playing[index];
      each.ageMs += seconds * SECOND_MS * this.pace;
      if (this.draw(each)) playing[kept++] = each;
      else if (each.sprite) this.retire(each.sprite);
    }
    playing.length = kept;
    // One to a frame, beforehand, and not all in the first volley.
    if (this.node.children.length < MOST_SPRITES) this.retire(this.newSprite());
  }

  private add(visual: Visual, from: Spot, to: Spot, afterMs: number, hold?: Hold): void {
    for (const stroke of visual) {
      if (stroke.flash && GlobalThis.settings.reducedMotion) continue;
      const scale = scaleOf(stroke, from, to, this.size);
      for (let copy = 0; copy < (stroke.copies ?? 1); copy++) {
        const ageMs = hold ? 0 : -(afterMs + stroke.afterMs + copy * (stroke.gapMs ?? 0));
        this.playing.push({ stroke, copy, from, to, scale, hold, ageMs, sprite: undefined });
      }
    }
  }

  /** Whether it goes on. */
  private draw(each: Playing): boolean {
    const { stroke, hold, ageMs } = each;
    if (hold ? hold.isOver : ageMs >= stroke.ms) return false;
    if (ageMs < 0) return true;
    if (!each.sprite) {
      const frame = frameOf(stroke.picture);
      if (!frame || (!hold && this.spritesUp >= MOST_SPRITES)) return hold !== undefined;
      each.sprite = this.raise(frame);
    }
    if (hold) pose(each.sprite, each, heldTime(each, hold), Math.min(ageMs / HOLD_FADE_MS, 1));
    else pose(each.sprite, each, ageMs / stroke.ms, 1);
    return true;
  }

  /** Over those that are up. A spare that has the picture already need not be built again. */
  private raise(frame: SpriteFrame): Sprite {
    const { spare } = this;
    const index = spare.findIndex(({ spriteFrame }) => spriteFrame === frame);
    const sprite = spare.length > 0 ? spare.splice(Math.max(index, 0), 1)[0] : this.newSprite();
    sprite.node.setSiblingIndex(this.node.children.length - 1);
    sprite.spriteFrame = frame;
    return sprite;
  }

  private newSprite(): Sprite {
    return spawn(this.strokePrefab, Sprite, this.node);
  }

  private retire(sprite: Sprite): void {
    sprite.color = Color.TRANSPARENT;
    this.spare.push(sprite);
  }
}

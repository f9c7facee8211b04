import { _decorator, Component, Prefab, tween, UIOpacity, Vec3 } from 'cc';
import type { Hue } from '../../data/palette';
import { Digits } from '../effects/Digits';
import type { Spot } from '../effects/posing';
import { hue } from '../shell/colours';
import { Pool } from '../shell/Pool';
import { viewOf } from '../shell/spawn';

const { ccclass, property } = _decorator;

/** `great` is a blow that overcomes its target's element. `wound` is any on the player or his companion. */
type Kind = 'blow' | 'great' | 'wound';

const LOOKS: Record<Kind, { colour: Hue; scale: number; sign: string }> = {
  blow: { colour: 'cream', scale: 0.7, sign: '' },
  great: { colour: 'highlight', scale: 0.9, sign: '' },
  wound: { colour: 'coral', scale: 0.66, sign: '-' },
};

const MOST = 6;
const SECONDS = 0.8;
const FADE_SECONDS = 0.25;
/** They take turns at these places by the feet, which are below any face and far enough apart to be read. */
const PLACES = [new Vec3(-38, 2), new Vec3(38, -12), new Vec3(-4, -34)];
const DRIFT = new Vec3(0, 14);

/** The numbers of a fight in a land. */
@ccclass('LandNumbers')
export class LandNumbers extends Component {
  @property({ type: Prefab, tooltip: 'A row of digits that can fade' }) private digitsPrefab: Prefab = null!;

  declare private pool: Pool<Digits>;
  private shown = 0;

  protected onLoad(): void {
    this.pool = new Pool(this.digitsPrefab, Digits, this.node);
  }

  protected onDestroy(): void {
    this.pool.destroy();
  }

  show(amount: number, kind: Kind, on: Spot): void {
    const { colour, scale, sign } = LOOKS[kind];
    const { x, y } = PLACES[this.shown++ % PLACES.length];
    const digits = this.pool.takeAtMost(MOST);
    const opacity = viewOf(digits.node, UIOpacity);
    digits.show(`${sign}${amount}`, hue(colour));
    digits.node.setPosition(on.x + x, on.y + y);
    digits.node.setScale(scale, scale, 1);
    opacity.opacity = 255;
    tween(opacity)
      .delay(SECONDS - FADE_SECONDS)
      .to(FADE_SECONDS, { opacity: 0 })
      .start();
    tween(digits.node)
      .by(SECONDS, { position: DRIFT }, { easing: 'quadOut' })
      .call(() => this.pool.put(digits))
      .start();
  }
}

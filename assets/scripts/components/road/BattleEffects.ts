import { _decorator, Component, Node, Prefab, Sprite, tween, UIOpacity, Vec3 } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { shake } from '../effects/shake';
import { pictures } from '../shell/pictures';
import { Pool } from '../shell/Pool';
import { viewOf } from '../shell/spawn';
import { FloatingNumber, type NumberKind } from './FloatingNumber';

const { ccclass, property } = _decorator;

export type BurstKind = 'spark' | 'slash' | 'heal' | 'ring' | 'puff' | 'heavy';

const BURST_SECONDS: Record<BurstKind, number> = {
  spark: 0.22,
  slash: 0.3,
  heal: 0.7,
  ring: 0.45,
  puff: 0.55,
  heavy: 0.6,
};
/** Each is a draw call. */
const MOST_NUMBERS = 6;
const MOST_BURSTS = 12;

/** The pooled numbers and bursts over the battlefield. */
@ccclass('BattleEffects')
export class BattleEffects extends Component {
  @property({ type: Prefab, tooltip: 'One floating word' }) private numberPrefab: Prefab = null!;
  @property({ type: Prefab, tooltip: 'One sprite that swells and fades' }) private burstPrefab: Prefab = null!;
  @property(Node) private numberLayer: Node = null!;
  @property(Node) private burstLayer: Node = null!;
  @property({ type: Node, tooltip: 'What a heavy blow shakes' }) private field: Node = null!;

  declare private numbers: Pool<FloatingNumber>;
  declare private bursts: Pool<Sprite>;

  protected onLoad(): void {
    this.numbers = new Pool(this.numberPrefab, FloatingNumber, this.numberLayer);
    this.bursts = new Pool(this.burstPrefab, Sprite, this.burstLayer);
  }

  protected onDestroy(): void {
    this.numbers.destroy();
    this.bursts.destroy();
  }

  float(text: string, kind: NumberKind, at: Vec3): void {
    const number = this.numbers.takeAtMost(MOST_NUMBERS);
    number.float(text, kind, at, () => this.numbers.put(number));
  }

  shake(): void {
    shake(this.field);
  }

  burst(kind: BurstKind, at: Vec3): void {
    if (GlobalThis.settings.reducedMotion) return;
    const burst = this.bursts.takeAtMost(MOST_BURSTS);
    const opacity = viewOf(burst.node, UIOpacity);
    const seconds = BURST_SECONDS[kind];
    burst.spriteFrame = pictures.from(kind === 'heavy' ? 'leader' : 'ui', `fx_${kind}`);
    burst.node.setPosition(at);
    burst.node.setScale(0.6, 0.6, 1);
    opacity.opacity = 255;
    tween(opacity).to(seconds, { opacity: 0 }, { easing: 'quadIn' }).start();
    tween(burst.node)
      .to(seconds, { scale: new Vec3(1.2, 1.2, 1) }, { easing: 'cubicOut' })
      .call(() => this.bursts.put(burst))
      .start();
  }
}

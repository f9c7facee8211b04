import { _decorator, Component, Node, Prefab, Sprite, tween, UITransform, Vec3 } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { Pool } from '../shell/Pool';
import { requests } from '../shell/requests';

const { ccclass, property } = _decorator;

const MOST_COINS = 16;
const COINS_FOR_A_WIN = 4;
/** They keep inside the top bar. */
const REACH = { x: 24, y: 22 };

/** Coins that scatter and then fly to the counter. */
@ccclass('CoinFlight')
export class CoinFlight extends Component {
  @property({ type: Prefab, tooltip: 'One Sprite. Up to 16 are pooled under this node' })
  private coinPrefab: Prefab = null!;
  @property({ type: UITransform, tooltip: "This node's, in which the coins fly" }) private space: UITransform = null!;
  @property({ type: Node, tooltip: 'Where the coins spring from' }) private source: Node = null!;
  @property({ type: Node, tooltip: 'Where the coins land' }) private counter: Node = null!;

  declare private coins: Pool<Sprite>;

  protected onLoad(): void {
    this.coins = new Pool(this.coinPrefab, Sprite, this.node);
  }

  protected onEnable(): void {
    GlobalThis.on('BattleWon', () => this.scatter(COINS_FOR_A_WIN), this);
    requests.on('ShowerCoins', () => this.scatter(MOST_COINS), this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
    requests.off(this);
  }

  protected onDestroy(): void {
    this.coins.destroy();
  }

  private scatter(count: number): void {
    const start = this.space.convertToNodeSpaceAR(this.source.worldPosition);
    const end = this.space.convertToNodeSpaceAR(this.counter.worldPosition);
    const spread = (reach: number): number => (Math.random() * 2 - 1) * reach;
    for (let index = 0; index < count; index++) {
      const coin = this.coins.takeAtMost(MOST_COINS);
      coin.node.setPosition(start);
      tween(coin.node)
        .to(0.25, { position: new Vec3(start.x + spread(REACH.x), start.y + spread(REACH.y)) }, { easing: 'quadOut' })
        .delay(0.1 + index * 0.04)
        .to(0.45, { position: end }, { easing: 'quadIn' })
        .call(() => this.coins.put(coin))
        .start();
    }
  }
}

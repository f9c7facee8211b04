import { _decorator, Component, Node, Prefab } from 'cc';
import type { Encounter } from '../../rules/combat';
import { Pool } from '../shell/Pool';
import { EnemyView } from './EnemyView';

const { ccclass, property } = _decorator;

/** Puts each fight's enemies on the field, out of a NodePool. */
@ccclass('EnemySpawner')
export class EnemySpawner extends Component {
  @property({ type: Prefab, tooltip: 'One foe or minion' }) private enemyPrefab: Prefab = null!;
  @property({ type: [Node], tooltip: 'Where a lone enemy stands, and how large; then its minions' })
  private lone: Node[] = [];
  @property({ type: [Node], tooltip: 'For a pack of two, front first' }) private pair: Node[] = [];
  @property({ type: [Node], tooltip: 'For a pack of three, front first' }) private trio: Node[] = [];

  declare private pool: Pool<EnemyView>;

  /** By slot. */
  get enemies(): readonly EnemyView[] {
    return this.pool.inUse;
  }

  protected onLoad(): void {
    this.pool = new Pool(this.enemyPrefab, EnemyView, this.node);
  }

  protected onDestroy(): void {
    this.pool.destroy();
  }

  clear(): void {
    this.pool.putAll();
  }

  /** Brings on whoever has no view yet: the pack itself, and later any minions. A boss is there at once. */
  fill({ foes, boss }: Encounter, count: number): void {
    const packSize = foes.length;
    for (let slot = this.enemies.length; slot < count; slot++) {
      const spot = [this.lone, this.pair, this.trio][packSize - 1][slot];
      const { node, figure } = this.pool.take();
      // A pack stands front first; minions stand before their boss.
      if (slot < packSize) node.setSiblingIndex(0);
      node.setPosition(spot.position);
      node.setScale(spot.scale);
      if (!boss || slot >= packSize) figure.enter();
    }
  }
}

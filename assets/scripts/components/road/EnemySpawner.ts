import { _decorator, Component, Node, Prefab } from 'cc';
import type { Stage } from '../../rules/road/stages';
import { Pool } from '../shell/Pool';
import { EnemyView } from './EnemyView';

const { ccclass, property } = _decorator;

/** Puts each stage's enemies on the field, out of a NodePool. */
@ccclass('EnemySpawner')
export class EnemySpawner extends Component {
  @property(Prefab) private enemyPrefab: Prefab = null!;
  @property({ type: [Node], tooltip: 'Where a lone enemy stands, and how large' }) private lone: Node[] = [];
  @property({ type: [Node], tooltip: 'The same for a pack of two, front first' }) private pair: Node[] = [];
  @property({ type: [Node], tooltip: 'The same for a pack of three, front first' }) private trio: Node[] = [];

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

  spawn(stage: Stage): void {
    this.pool.putAll();
    for (const spot of [this.lone, this.pair, this.trio][stage.packSize - 1]) {
      const enemy = this.pool.take();
      enemy.node.setSiblingIndex(0);
      enemy.node.setPosition(spot.position);
      enemy.node.setScale(spot.scale);
      enemy.arrive(stage);
    }
  }
}

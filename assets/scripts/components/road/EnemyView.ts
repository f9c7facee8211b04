import { _decorator, Node, type SpriteFrame } from 'cc';
import { foesHp, isSheep, type Fighter } from '../../rules/combat';
import { enemyInSlot } from '../../rules/systems/road';
import { pictures } from '../shell/pictures';
import { FighterView } from './FighterView';
import type { Billing, Staging } from './staging';

const { ccclass, property } = _decorator;

/** A boss's fall deserves to be seen, and so does a sheep, which is felled at once. */
const LINGER_SECONDS = { boss: 0.45, sheep: 0.7 };
/** A realm's foe has no lesser kind to call on, only small copies of itself. */
const COPY_SCALE = 0.55;

function pictureOf({ stage, rank }: Billing, slot: number): SpriteFrame | null {
  return rank ? pictures.tribulation(rank.foe) : pictures.enemy(stage.level.region, enemyInSlot(stage, slot));
}

@ccclass('EnemyView')
export class EnemyView extends FighterView {
  @property({ type: Node, tooltip: 'Shown behind a boss' }) private aura: Node = null!;
  @property(Node) private shadow: Node = null!;

  show(fighter: Fighter, staging: Staging): void {
    const { clock, record, encounter, rank } = staging;
    const packSize = encounter.foes.length;
    // Minions go down with their boss.
    const standing = fighter.body.hp > 0 && foesHp(encounter, record.enemies) > 0;
    const sheep = isSheep(fighter);
    const minion = fighter.slot >= packSize;
    const boss = encounter.boss && !minion && !sheep;
    const copy = minion && !sheep && rank !== undefined;
    this.figure.setPicture(
      sheep ? pictures.from('leader', 'sheep') : pictureOf(staging, fighter.slot),
      copy ? COPY_SCALE : 1,
      boss || copy ? (rank?.foe ?? staging.stage.enemy) : undefined,
    );
    this.showFighter(fighter, clock.now, standing, sheep ? LINGER_SECONDS.sheep : boss ? LINGER_SECONDS.boss : 0);
    this.shadow.active = standing;
    this.shadow.setScale(boss ? 2 : 1.1, boss ? 2 : 1.1, 1);
    this.aura.active = standing && boss;
    // A lone enemy's HP is the big bar at the top.
    this.hpBar.node.active = standing && (minion || packSize > 1);
  }
}

import { _decorator, Node } from 'cc';
import { enemyInSlot } from '../../rules/road/enemies';
import type { Fighter } from '../../rules/road/fighters';
import type { Stage } from '../../rules/road/stages';
import { pictures } from '../shell/pictures';
import { FighterView } from './FighterView';

const { ccclass, property } = _decorator;

@ccclass('EnemyView')
export class EnemyView extends FighterView {
  @property(Node) private aura: Node = null!;
  @property(Node) private shadow: Node = null!;

  show(fighter: Fighter, stage: Stage, now: number): void {
    const standing = fighter.body.hp > 0;
    const minion = fighter.slot >= stage.packSize;
    const boss = stage.boss && !minion;
    this.figure.setPicture(pictures.enemy(stage.level.region, enemyInSlot(stage, fighter.slot)));
    this.showFighter(fighter, now);
    this.shadow.active = standing;
    this.shadow.setScale(boss ? 2 : 1.1, boss ? 2 : 1.1, 1);
    this.aura.active = standing && boss;
    // A lone enemy's HP is the big bar at the top.
    this.hpBar.node.active = standing && (minion || stage.packSize > 1);
  }
}

import { _decorator, Node } from 'cc';
import type { Fighter } from '../../rules/road/fighters';
import type { Stage } from '../../rules/road/stages';
import { pictures } from '../shell/pictures';
import { FighterView } from './FighterView';

const { ccclass, property } = _decorator;

@ccclass('EnemyView')
export class EnemyView extends FighterView {
  @property(Node) private aura: Node = null!;
  @property(Node) private shadow: Node = null!;

  private stage: Stage | undefined;

  arrive(stage: Stage): void {
    const spread = stage.boss ? 2 : 1.1;
    this.stage = stage;
    this.figure.setPicture(pictures.enemy(stage.level.region, stage.enemy));
    this.shadow.setScale(spread, spread, 1);
    this.figure.enter();
  }

  show(fighter: Fighter, now: number): void {
    const standing = fighter.body.hp > 0;
    this.showFighter(fighter, now);
    this.shadow.active = standing;
    this.aura.active = standing && this.stage?.boss === true;
    // A lone enemy's HP is the big bar at the top.
    this.hpBar.node.active = standing && this.stage?.packSize !== 1;
  }
}

import { _decorator, Node, type SpriteFrame } from 'cc';
import { isSheep, type Fighter } from '../../rules/combat';
import type { Game } from '../../rules/core';
import { rankAtStake } from '../../rules/systems/realms';
import { enemyInSlot, hpLeft } from '../../rules/systems/road';
import { pictures } from '../shell/pictures';
import { FighterView } from './FighterView';

const { ccclass, property } = _decorator;

/** A sheep is felled at once, and deserves to be seen. */
const SHEEP_LINGER_SECONDS = 0.7;
/** A boss wears its status icons higher, over the heads of any minions. */
const STATUS_HEIGHTS = { boss: 136, other: 10 };
/** A realm's foe has no lesser kind to call on, only small copies of itself. */
const COPY_SCALE = 0.55;

function pictureOf({ state, stage }: Readonly<Game>, slot: number): SpriteFrame | null {
  const rank = rankAtStake(state);
  return rank ? pictures.tribulation(rank.realm) : pictures.enemy(stage.level.region, enemyInSlot(stage, slot));
}

@ccclass('EnemyView')
export class EnemyView extends FighterView {
  @property(Node) private aura: Node = null!;
  @property(Node) private shadow: Node = null!;
  @property(Node) private statuses: Node = null!;

  show(fighter: Fighter, game: Readonly<Game>): void {
    const { state, encounter } = game;
    const packSize = encounter.foes.length;
    // Minions go down with their boss.
    const standing = fighter.body.hp > 0 && hpLeft(game) > 0;
    const sheep = isSheep(fighter);
    const minion = fighter.slot >= packSize;
    const boss = encounter.boss && !minion && !sheep;
    const copy = minion && !sheep && rankAtStake(state) !== undefined;
    this.figure.setPicture(
      sheep ? pictures.from('talents', 'sheep') : pictureOf(game, fighter.slot),
      copy ? COPY_SCALE : 1,
    );
    this.figure.setDown(!standing, sheep ? SHEEP_LINGER_SECONDS : 0);
    this.showFighter(fighter, state.now, standing);
    this.shadow.active = standing;
    this.shadow.setScale(boss ? 2 : 1.1, boss ? 2 : 1.1, 1);
    this.statuses.setPosition(0, boss ? STATUS_HEIGHTS.boss : STATUS_HEIGHTS.other);
    this.aura.active = standing && boss;
    // A lone enemy's HP is the big bar at the top.
    this.hpBar.node.active = standing && (minion || packSize > 1);
  }
}

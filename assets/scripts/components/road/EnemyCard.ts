import { _decorator, Component, Label, Sprite } from 'cc';
import { DataTable } from '../../data/DataTable';
import { counterOf } from '../../rules/combat';
import type { Stage } from '../../rules/core';
import { pictures } from '../shell/pictures';
import { enemyLines } from '../text/effects';
import { setProse } from '../text/prose';
import { amount, words } from '../text/words';

const { ccclass, property } = _decorator;

/** An enemy as it is met on one stage: its numbers, its weakness, a word about it, and its tricks. */
@ccclass('EnemyCard')
export class EnemyCard extends Component {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(Label) private weaknessLabel: Label = null!;
  @property(Label) private statsLabel: Label = null!;
  @property(Label) private noteLabel: Label = null!;

  show({ enemy, level, hp, attack, defence }: Stage): void {
    const { element } = DataTable.enemies[enemy];
    this.portrait.spriteFrame = pictures.enemyPortrait(level.region, enemy);
    this.nameLabel.string = words(`enemy.${enemy}.name`);
    this.element.spriteFrame = pictures.ui(`element_${element}`);
    this.weaknessLabel.string = words('stage.weak_to', {
      element: words(`element.${element}`),
      counter: words(`element.${counterOf(element)}`),
    });
    this.statsLabel.string = words('stage.enemy_stats', { hp: amount(hp), attack: amount(attack), defence });
    setProse(this.noteLabel, [words(`enemy.${enemy}.blurb`), ...enemyLines(DataTable.enemies[enemy])].join('\n'));
  }
}

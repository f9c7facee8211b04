import { _decorator, Label, Sprite } from 'cc';
import { DataTable } from '../../data/DataTable';
import { BATTLE } from '../../data/tuning';
import { counterOf } from '../../rules/combat';
import { stageAt } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** Which element beats which, and what that means for the stage where the party stands. */
@ccclass('ElementsPopup')
export class ElementsPopup extends StateView {
  @property(Label) private ruleLabel: Label = null!;
  @property(Sprite) private enemyPortrait: Sprite = null!;
  @property(Sprite) private enemyElement: Sprite = null!;
  @property(Label) private aheadLabel: Label = null!;

  protected readonly triggers: Triggers = ['BattleStarted'];

  protected redraw(): void {
    const { enemy, level } = stageAt(GlobalThis.state.road.stage);
    const { element } = DataTable.enemies[enemy];
    setProse(this.ruleLabel, words('elements.rule', { percent: BATTLE.advantagePercent - 100 }));
    this.enemyPortrait.spriteFrame = pictures.enemyPortrait(level.region, enemy);
    this.enemyElement.spriteFrame = pictures.ui(`element_${element}`);
    setProse(
      this.aheadLabel,
      words('elements.ahead', {
        enemy: words(`enemy.${enemy}.name`),
        element: words(`element.${element}`),
        counter: words(`element.${counterOf(element)}`),
      }),
    );
  }
}

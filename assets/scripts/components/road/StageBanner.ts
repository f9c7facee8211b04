import { _decorator, Label, ProgressBar, Sprite } from 'cc';
import { DataTable } from '../../data/DataTable';
import { SECOND_MS } from '../../data/tuning';
import { stageAt, stageId } from '../../rules/core';
import { hpLeft, timeLeftMs } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, countdown, words } from '../text/words';

const { ccclass, property } = _decorator;

const URGENT_MS = 5 * SECOND_MS;

/** The head of the battle: the chapter, the enemy's name and HP, the timer, and a pip for each stage. */
@ccclass('StageBanner')
export class StageBanner extends StateView {
  @property(Label) private chapterLabel: Label = null!;
  @property(Label) private enemyLabel: Label = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(ProgressBar) private hpBar: ProgressBar = null!;
  @property(Label) private hpLabel: Label = null!;
  @property(Label) private timerLabel: Label = null!;
  @property([Sprite]) private pips: Sprite[] = [];

  protected readonly triggers: Triggers = ['BattleStarted', 'BattleWon'];

  protected listen(): void {
    GlobalThis.on('EnemyHpChanged', ({ hp, maxHp }) => this.drawHp(hp, maxHp), this);
    GlobalThis.on('Ticked', this.drawTimer, this);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const stage = stageAt(state.fight.stage);
    this.chapterLabel.string = words(`level.${stage.level.id}.name`);
    this.enemyLabel.string = words(`enemy.${stage.enemy}.name`);
    this.element.spriteFrame = pictures.ui(`element_${DataTable.enemies[stage.enemy].element}`);
    this.pips.forEach((pip, index) => {
      const id = stageId(stage.chapter, index + 1);
      const passed = id <= state.road.highestStage ? 'healthy' : 'cream';
      pip.color = hue(id === stage.id ? 'red' : passed);
    });
    this.drawHp(hpLeft(GlobalThis.game), GlobalThis.game.encounter.hp);
    this.drawTimer();
  }

  private drawHp(hp: number, maxHp: number): void {
    this.hpBar.progress = hp / maxHp;
    this.hpLabel.string = `${amount(hp)} / ${amount(maxHp)}`;
  }

  private drawTimer(): void {
    const leftMs = timeLeftMs(GlobalThis.game);
    this.timerLabel.string = countdown(leftMs);
    this.timerLabel.color = hue(leftMs <= URGENT_MS ? 'coral' : 'cream');
  }
}

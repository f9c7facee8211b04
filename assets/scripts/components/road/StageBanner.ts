import { _decorator, Label, ProgressBar, Sprite } from 'cc';
import type { Rank } from '../../data/realms';
import { SECOND_MS } from '../../data/tuning';
import { stageId, type Stage } from '../../rules/core';
import { rankAtStake } from '../../rules/systems/realms';
import { hpLeft, timeLeftMs } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { rankWords } from '../realms/words';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, countdown, words } from '../text/words';

const { ccclass, property } = _decorator;

const URGENT_MS = 5 * SECOND_MS;

/** The head of the battle: the chapter and its pips or the rank at stake, the enemy's name and HP, and the timer. */
@ccclass('StageBanner')
export class StageBanner extends StateView {
  @property(Label) private chapterLabel: Label = null!;
  @property(Label) private enemyLabel: Label = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(ProgressBar) private hpBar: ProgressBar = null!;
  @property(Label) private hpLabel: Label = null!;
  @property(Label) private timerLabel: Label = null!;
  @property([Sprite]) private pips: Sprite[] = [];

  protected readonly triggers: Triggers = ['BattleStarted', 'BoutStarted', 'BattleWon'];

  protected listen(): void {
    GlobalThis.on('EnemyHpChanged', ({ hp, maxHp }) => this.drawHp(hp, maxHp), this);
    GlobalThis.on('Ticked', this.drawTimer, this);
  }

  protected redraw(): void {
    const { state, stage, encounter } = GlobalThis.game;
    const rank = rankAtStake(state);
    if (rank) this.drawBout(rank);
    else this.drawStage(stage);
    for (const { node } of this.pips) node.active = !rank;
    this.element.spriteFrame = pictures.ui(`element_${encounter.foes[0].breed.profile.element}`);
    this.drawHp(hpLeft(GlobalThis.game), encounter.hp);
    this.drawTimer();
  }

  private drawBout(rank: Rank): void {
    this.chapterLabel.string = words('bout.title', { rank: rankWords(rank) });
    this.enemyLabel.string = words(`foe.${rank.realm}.name`);
  }

  private drawStage(stage: Stage): void {
    this.chapterLabel.string = words(`level.${stage.level.id}.name`);
    this.enemyLabel.string = words(`enemy.${stage.enemy}.name`);
    this.pips.forEach((pip, index) => {
      const id = stageId(stage.chapter, index + 1);
      const passed = id <= GlobalThis.state.road.highestStage ? 'healthy' : 'cream';
      pip.color = hue(id === stage.id ? 'red' : passed);
    });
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

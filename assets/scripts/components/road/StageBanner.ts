import { _decorator, Label, Prefab, Sprite } from 'cc';
import { stageId, type Stage } from '../../rules/core';
import { timeLeftMs } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { rankWords } from '../realms/words';
import { FoePopup } from '../rehearsal/FoePopup';
import { subjectOnField } from '../rehearsal/subjects';
import { hue } from '../shell/colours';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { FoeBar } from './FoeBar';
import { ruleNames } from './foes';
import { roadStaging } from './staging';

const { ccclass, property } = _decorator;

/** The head of the battle: the chapter or the rank at stake, the foe's bar, and under it the pips or the boss's rules. */
@ccclass('StageBanner')
export class StageBanner extends StateView {
  @property(Label) private chapterLabel: Label = null!;
  @property(FoeBar) private foeBar: FoeBar = null!;
  @property([Sprite]) private pips: Sprite[] = [];
  @property(GameButton) private rulesButton: GameButton = null!;
  @property(Label) private rulesLabel: Label = null!;
  @property(Prefab) private foePopup: Prefab = null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'BoutStarted', 'BattleWon', 'BattleLost'];

  protected onLoad(): void {
    this.rulesButton.onPress(() =>
      openPopupAbout(this.foePopup, FoePopup, (popup) => (popup.subject = subjectOnField(GlobalThis.state))),
    );
  }

  protected listen(): void {
    GlobalThis.on('EnemyHpChanged', ({ hp, maxHp }) => this.foeBar.showHp(hp, maxHp), this);
    GlobalThis.on('Ticked', this.drawTimer, this);
  }

  protected redraw(): void {
    const staging = roadStaging(GlobalThis.game);
    const { stage, rank, encounter } = staging;
    const { road, fight } = GlobalThis.state;
    // Between two tries at a wall, its notice stands here.
    const isClear = !road.wall || rank !== undefined || (fight.stage === road.stage && fight.endedAt === null);
    const showsRules = isClear && encounter.bossRules.length > 0;
    this.chapterLabel.string = rank
      ? words('bout.title', { rank: rankWords(rank) })
      : words(`level.${stage.level.id}.name`);
    this.foeBar.show(staging);
    this.rulesButton.node.active = showsRules;
    this.rulesLabel.string = ruleNames(encounter.bossRules);
    for (const { node } of this.pips) node.active = !rank && !showsRules;
    this.drawPips(stage);
    this.drawTimer();
  }

  private drawPips(stage: Stage): void {
    this.pips.forEach((pip, index) => {
      const id = stageId(stage.chapter, index + 1);
      const passed = id <= GlobalThis.state.road.highestStage ? 'healthy' : 'cream';
      pip.color = hue(id === stage.id ? 'red' : passed);
    });
  }

  private drawTimer(): void {
    this.foeBar.showTime(timeLeftMs(GlobalThis.game));
  }
}

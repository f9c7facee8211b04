import { _decorator, Label, Sprite, UIOpacity, Vec3 } from 'cc';
import { stageId, type Stage } from '../../rules/core';
import { rankAtStake } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { rankWords } from '../realms/words';
import { hue } from '../shell/colours';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { stageWords, words } from '../text/words';
import { present } from './present';

const { ccclass, property } = _decorator;

const SEAL_SECONDS = 0.5;
const SEAL_RAISED = new Vec3(1.25, 1.25, 1);

/** Where the party is: the chapter, or the rank at stake, and the stage. A tap opens the road. */
@ccclass('Milestone')
export class Milestone extends StateView {
  @property({ type: GameButton, tooltip: 'The whole plaque' }) private button: GameButton = null!;
  @property({ type: Label, tooltip: 'Its first line' }) private chapterLabel: Label = null!;
  @property({ type: Label, tooltip: 'Its second line' }) private stageLabel: Label = null!;
  @property({ type: [Sprite], tooltip: 'One for each stage of a chapter' }) private pips: Sprite[] = [];
  @property({ type: UIOpacity, tooltip: 'Stamped on a first clearing' }) private seal: UIOpacity = null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'BoutStarted', 'BattleWon'];

  protected onLoad(): void {
    this.button.onPress(() => requests.emit({ type: 'OpenTab', tab: 'road' }));
  }

  protected listen(): void {
    GlobalThis.on('BattleWon', ({ firstClear }) => firstClear && present(this.seal, SEAL_RAISED, SEAL_SECONDS), this);
  }

  protected redraw(): void {
    const { stage, state } = GlobalThis.game;
    const rank = rankAtStake(state);
    this.chapterLabel.string = rank
      ? words('bout.title', { rank: rankWords(rank) })
      : words(`level.${stage.level.id}.name`);
    this.stageLabel.string = stageWords(state.fight.stage);
    for (const { node } of this.pips) node.active = !rank;
    this.drawPips(stage);
  }

  private drawPips(stage: Stage): void {
    this.pips.forEach((pip, index) => {
      const id = stageId(stage.chapter, index + 1);
      const passed = id <= GlobalThis.state.road.highestStage ? 'healthy' : 'muted';
      pip.color = hue(id === stage.id ? 'highlight' : passed);
    });
  }
}

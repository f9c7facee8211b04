import { _decorator, Label, Node, Prefab } from 'cc';
import { LEG_IDS, LEGS, type LegId } from '../../data/east/legs';
import { STAGES } from '../../data/tuning';
import { endInSight, stageAt, stageId, type Stage } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { rowsOf, spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { EnemyCard } from './EnemyCard';
import { lockWords } from './lockWords';
import { spoilsWords } from './spoilsWords';
import { StageButton } from './StageButton';

const { ccclass, property } = _decorator;

/** Each kind of enemy in the chapter at its strongest, the boss first. */
function strongestOfEachKind(chapter: number): Stage[] {
  const stages: Stage[] = [];
  for (let place = STAGES.perChapter; place >= 1; place--) {
    const stage = stageAt(stageId(chapter, place));
    if (!stages.some(({ enemy }) => enemy === stage.enemy)) stages.push(stage);
  }
  return stages;
}

/** Stage select: one chapter at a time, with its stages and its enemies. */
@ccclass('StagePanel')
export class StagePanel extends StateView {
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property(GameButton) private previousButton: GameButton = null!;
  @property(GameButton) private nextButton: GameButton = null!;
  @property({ type: Prefab, tooltip: 'One stage of the chapter' }) private buttonPrefab: Prefab = null!;
  @property({ type: Node, tooltip: "Holds the stages' buttons" }) private grid: Node = null!;
  @property({ type: Prefab, tooltip: "One of the chapter's enemies" }) private cardPrefab: Prefab = null!;
  @property({ type: Node, tooltip: "Holds the enemies' cards" }) private list: Node = null!;
  @property({ type: Node, tooltip: 'Shown while something bars one of its stages' }) private lockCard: Node = null!;
  @property(Label) private lockLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown for a chapter of the road east' }) private legCard: Node = null!;
  @property(Label) private legLabel: Label = null!;
  @property(Label) private legTermsLabel: Label = null!;
  @property(Label) private spoilsLabel: Label = null!;

  protected readonly triggers: Triggers = ['RoadChanged', 'BattleWon'];
  private readonly buttons: StageButton[] = [];
  private chapter = 1;

  protected onLoad(): void {
    for (let place = 1; place <= STAGES.perChapter; place++) {
      const button = spawn(this.buttonPrefab, StageButton, this.grid);
      button.onPress(() => GlobalThis.dispatch({ type: 'SelectStage', stage: stageId(this.chapter, place) }));
      this.buttons.push(button);
    }
    this.previousButton.onPress(() => this.turnTo(this.chapter - 1));
    this.nextButton.onPress(() => this.turnTo(this.chapter + 1));
  }

  protected onEnable(): void {
    this.chapter = stageAt(GlobalThis.state.road.stage).chapter;
    super.onEnable();
  }

  protected redraw(): void {
    const { id, leg } = stageAt(stageId(this.chapter, 1)).level;
    this.nameLabel.string = words(`level.${id}.name`);
    this.blurbLabel.string = words(`level.${id}.blurb`);
    this.previousButton.node.active = this.chapter > 1;
    this.nextButton.node.active = this.chapter < stageAt(endInSight(GlobalThis.state)).chapter;
    this.buttons.forEach((button, index) => button.showStage(GlobalThis.state, stageId(this.chapter, index + 1)));

    const lock = this.buttons.map((_, index) => lockWords(stageId(this.chapter, index + 1))).find(Boolean);
    this.lockCard.active = lock !== undefined;
    setProse(this.lockLabel, lock ? `${lock.need}\n${lock.way}` : '');

    this.drawLeg(leg);

    const here = stageAt(GlobalThis.state.road.stage);
    setProse(
      this.spoilsLabel,
      spoilsWords(here.chapter === this.chapter ? here : stageAt(stageId(this.chapter, STAGES.perChapter))),
    );

    const stages = strongestOfEachKind(this.chapter);
    rowsOf(this.list, this.cardPrefab, EnemyCard, stages.length).forEach((card, index) => card.show(stages[index]));
  }

  private drawLeg(leg: LegId | undefined): void {
    this.legCard.active = leg !== undefined;
    if (!leg) return;
    const { rules, region } = LEGS[leg];
    const place = { leg: LEG_IDS.indexOf(leg) + 1, legs: LEG_IDS.length, name: words(`leg.${leg}.name`) };
    this.legLabel.string = words('east.leg', place);
    setProse(this.legTermsLabel, words('east.terms', { rules, region: words(`region.${region}.name`) }));
  }

  private turnTo(chapter: number): void {
    this.chapter = chapter;
    this.redraw();
  }
}

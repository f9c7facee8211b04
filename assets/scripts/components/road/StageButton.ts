import { _decorator, Label, Sprite } from 'cc';
import { stageAt, type GameState } from '../../rules/core';
import { isStageOpen, lockOn } from '../../rules/systems/road';
import { TextButton, type ButtonLook } from '../controls/TextButton';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

type Standing = 'here' | 'cleared' | 'next' | 'locked' | 'sealed';

const LOOKS: Record<Standing, ButtonLook> = {
  here: 'red',
  cleared: 'paper',
  next: 'jade',
  locked: 'disabled',
  sealed: 'disabled',
};

function standingOf(state: GameState, id: number): Standing {
  const { road } = state;
  if (id === road.stage) return 'here';
  if (id <= road.reached) return 'cleared';
  if (lockOn(state, id)) return 'sealed';
  return isStageOpen(state, id) ? 'next' : 'locked';
}

@ccclass('StageButton')
export class StageButton extends TextButton {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private standingLabel: Label = null!;

  showStage(state: GameState, id: number): void {
    const { place, level, enemy } = stageAt(id);
    const standing = standingOf(state, id);
    this.show(String(place), LOOKS[standing]);
    this.portrait.spriteFrame = pictures.enemyPortrait(level.region, enemy);
    this.portrait.grayscale = LOOKS[standing] === 'disabled';
    this.standingLabel.string = words(`stage.${standing}`);
    this.standingLabel.color = hue(standing === 'here' || standing === 'next' ? 'cream' : 'muted');
  }
}

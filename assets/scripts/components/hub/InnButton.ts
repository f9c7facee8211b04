import { _decorator, Label, Node, Prefab, Sprite } from 'cc';
import { FEATURE_IDS, FEATURES, type FeatureId } from '../../data/features';
import type { TextKey } from '../../data/text';
import { hasWork, isOpen } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openFeaturePopup, openPopup } from '../popups/openPopup';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { stageWords, words } from '../text/words';

const { ccclass, property } = _decorator;

/** The way to one system, with its line of guidance; or, until it opens, the stage that opens it. */
@ccclass('InnButton')
export class InnButton extends GameButton {
  @property({ type: dropdown(['none', ...FEATURE_IDS]), tooltip: 'Its waiting work lights the dot' })
  private feature: FeatureId | 'none' = 'none';
  @property({ type: dropdown(['none', ...FEATURE_IDS]), tooltip: 'The door is shut until this opens' })
  private opensWith: FeatureId | 'none' = 'none';
  @property({ tooltip: 'The key in data/text of the line under its name' }) private guide: TextKey = 'hub.tip';
  @property({ type: Prefab, tooltip: 'Opens on a press, once the door is open' }) private popup: Prefab = null!;
  @property({ type: Sprite, tooltip: 'The ground, which is grey while the door is shut' }) private card: Sprite = null!;
  @property(Sprite) private emblem: Sprite = null!;
  @property(Label) private guideLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown while the feature has work waiting' }) private dot: Node = null!;

  protected onLoad(): void {
    this.onPress(() =>
      this.opensWith === 'none' ? openPopup(this.popup) : openFeaturePopup(this.opensWith, this.popup),
    );
  }

  show(): void {
    const { opensWith } = this;
    const closed = opensWith !== 'none' && !isOpen(GlobalThis.state, opensWith);
    this.card.spriteFrame = pictures.ui(closed ? 'card_locked' : 'card');
    this.emblem.grayscale = closed;
    this.guideLabel.string = closed
      ? words('refusal.feature_closed', { stage: stageWords(FEATURES[opensWith].opensAtStage) })
      : words(this.guide);
    this.dot.active = this.feature !== 'none' && hasWork(GlobalThis.game, this.feature);
  }
}

import { _decorator, Label, Node, Prefab, Sprite } from 'cc';
import { FEATURES, type FeatureId } from '../../data/features';
import type { TextKey } from '../../data/text';
import type { Refusal } from '../../rules';
import { hasWork, unlessOpen } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopup } from '../popups/openPopup';
import { pictures } from '../shell/pictures';
import { stageWords, words } from '../text/words';

const { ccclass, property } = _decorator;

/** The way to one system, with its line of guidance; or, until it opens, the stage that opens it. */
@ccclass('InnButton')
export class InnButton extends GameButton {
  @property({ tooltip: 'The feature whose work lights the dot, if any' }) private feature = '';
  @property({ tooltip: 'The feature that opens the door, if any' }) private opensWith = '';
  @property({ tooltip: 'The key of its line of guidance' }) private guide = '';
  @property(Prefab) private popup: Prefab = null!;
  @property(Sprite) private card: Sprite = null!;
  @property(Sprite) private emblem: Sprite = null!;
  @property(Label) private guideLabel: Label = null!;
  @property(Node) private dot: Node = null!;

  private get refusal(): Refusal | undefined {
    return this.opensWith ? unlessOpen(GlobalThis.state, this.opensWith as FeatureId) : undefined;
  }

  protected onLoad(): void {
    this.onPress(() => {
      const { refusal } = this;
      if (refusal) GlobalThis.emit({ type: 'Refused', refusal });
      else openPopup(this.popup);
    });
  }

  show(): void {
    const closed = this.refusal !== undefined;
    this.card.spriteFrame = pictures.ui(closed ? 'card_locked' : 'card');
    this.emblem.grayscale = closed;
    this.guideLabel.string = closed
      ? words('refusal.feature_closed', { stage: stageWords(FEATURES[this.opensWith as FeatureId].opensAtStage) })
      : words(this.guide as TextKey);
    this.dot.active = this.feature !== '' && hasWork(GlobalThis.game, this.feature as FeatureId);
  }
}

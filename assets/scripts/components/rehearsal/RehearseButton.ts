import { _decorator, Prefab } from 'cc';
import { isOpen } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { RehearsalPopup } from './RehearsalPopup';
import type { Subject } from './subjects';

const { ccclass, property } = _decorator;

/** Leads to the rehearsal of one fight. It hides until rehearsals open. */
@ccclass('RehearseButton')
export class RehearseButton extends GameButton {
  @property({ type: Prefab, tooltip: 'The RehearsalPopup, which a press opens' }) private popup: Prefab = null!;

  offer(subject: Subject): void {
    this.node.active = isOpen(GlobalThis.state, 'rehearsal');
    this.onPress(() => openPopupAbout(this.popup, RehearsalPopup, (popup) => popup.turnTo(subject)));
  }
}

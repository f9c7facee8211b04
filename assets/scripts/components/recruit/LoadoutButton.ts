import { _decorator, Sprite } from 'cc';
import { LEADER } from '../../data/heroes';
import type { Loadout } from '../../rules/systems/recruit';
import { TextButton, type ButtonLook } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** A saved party, shown by the faces of its companions. */
@ccclass('LoadoutButton')
export class LoadoutButton extends TextButton {
  @property({ type: [Sprite], tooltip: 'One for each companion, filled in order' }) private faces: Sprite[] = [];

  showLoadout(loadout: Loadout, index: number, look: ButtonLook): void {
    const companions = loadout.filter(({ id }) => id !== LEADER);
    this.show(companions.length === 0 ? words('loadout.empty', { number: index + 1 }) : '', look);
    this.faces.forEach((face, slot) => {
      face.spriteFrame = slot < companions.length ? pictures.heroPortrait(companions[slot].id) : null;
    });
  }
}

import { _decorator, Sprite } from 'cc';
import { litPips } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

/** 棍势, under the leader's feet. The pips blaze when his next strike will be the heavy blow. */
@ccclass('FocusPips')
export class FocusPips extends StateView {
  @property({ type: [Sprite], tooltip: 'Lit in order as focus builds' }) private pips: Sprite[] = [];

  protected readonly triggers: Triggers = ['Ticked'];

  protected redraw(): void {
    const lit = litPips(GlobalThis.state);
    const look = lit === this.pips.length ? 'full' : 'lit';
    this.pips.forEach(
      (pip, index) => (pip.spriteFrame = pictures.from('leader', `pip_${index < lit ? look : 'dark'}`)),
    );
  }
}

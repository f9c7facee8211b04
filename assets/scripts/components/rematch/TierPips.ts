import { _decorator, Component, Sprite } from 'cc';
import { REMATCH } from '../../data/rematches';
import { isBeaten, tiersWon } from '../../rules/systems/rematch';
import { GlobalThis } from '../../state/GlobalThis';
import { hexColour, hue } from '../shell/colours';

const { ccclass, property } = _decorator;

const UNREACHED = '#efe6d2';

/** One boss's tiers: jade for those won, and all red once none is left. */
@ccclass('TierPips')
export class TierPips extends Component {
  @property({ type: [Sprite], tooltip: 'One for each tier, lit in order' }) private pips: Sprite[] = [];

  show(chapter: number): void {
    const { state } = GlobalThis;
    const won = tiersWon(state, chapter);
    const left = isBeaten(state, chapter) ? hue('brass') : hexColour(UNREACHED);
    this.pips.forEach((pip, index) => (pip.color = index < won ? hue(won === REMATCH.tiers ? 'red' : 'jade') : left));
  }
}

import { _decorator, Label, Sprite } from 'cc';
import { bossOf, isBeaten, nextRematch } from '../../rules/systems/rematch';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { foeName, foePortrait } from '../road/foes';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { TierPips } from './TierPips';

const { ccclass, property } = _decorator;

/** One boss, its tiers, and the one that is next. */
@ccclass('ShadeCard')
export class ShadeCard extends GameButton {
  @property(Sprite) private card: Sprite = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(TierPips) private pips: TierPips = null!;
  @property({ type: Label, tooltip: 'The next tier, or why there is none' }) private nextLabel: Label = null!;

  show(chapter: number): void {
    const { state } = GlobalThis;
    const billing = { stage: bossOf(chapter) };
    const [beaten, next] = [isBeaten(state, chapter), nextRematch(state, chapter)];
    const open = next ? 'card' : 'card_chosen';
    this.card.spriteFrame = pictures.ui(beaten ? open : 'card_locked');
    this.portrait.spriteFrame = foePortrait(billing);
    this.portrait.grayscale = !beaten;
    this.nameLabel.string = foeName(billing);
    this.pips.show(chapter);
    this.nextLabel.string = next
      ? words('rematch.next', { tier: next.tier })
      : words(beaten ? 'rematch.done' : 'rematch.unbeaten');
    this.nextLabel.color = hue(next ? 'darkRed' : 'muted');
  }
}

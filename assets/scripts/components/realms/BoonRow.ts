import { _decorator, Component, Label, Sprite } from 'cc';
import { BOONS, type BoonId } from '../../data/boons';
import { previewBoon } from '../../rules/engine';
import { boonCost, boonLevel, boonRefusal } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { changeWords } from '../text/changes';
import { bonusLines } from '../text/effects';
import { listed, words } from '../text/words';

const { ccclass, property } = _decorator;

@ccclass('BoonRow')
export class BoonRow extends Component {
  @property(Sprite) private emblem: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private levelLabel: Label = null!;
  @property(Label) private perkLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property({ type: Label, tooltip: 'What the next level would do to the party' }) private changeLabel: Label = null!;
  @property(TextButton) private buyButton: TextButton = null!;

  show(boon: BoonId): void {
    const { state } = GlobalThis;
    const { perk, mostLevels } = BOONS[boon];
    const refusal = boonRefusal(state, boon);
    const cost =
      refusal?.reason === 'boon_complete'
        ? words('boon.complete')
        : words('boon.cost', { merit: boonCost(state, boon) });
    this.emblem.spriteFrame = pictures.ui(`emblem_${boon}`);
    this.nameLabel.string = words(`boon.${boon}.name`);
    this.levelLabel.string = words('boon.level', { level: boonLevel(state, boon), most: mostLevels });
    this.perkLabel.string = words('boon.each', { each: listed(bonusLines(perk.bonuses)) });
    this.blurbLabel.string = words(`boon.${boon}.blurb`);
    const change = previewBoon(GlobalThis.game, boon);
    this.changeLabel.string = change ? changeWords(change) || words('change.none') : '';
    this.buyButton.show(cost, refusal ? 'disabled' : 'jade');
    this.buyButton.onPress(() => GlobalThis.dispatch({ type: 'BuyBoon', boon }));
  }
}

import { _decorator, Component, Label, Prefab, RichText, UITransform } from 'cc';
import type { Command } from '../../rules';
import { wearerOf, type Entry } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { OddsShift } from '../odds/OddsShift';
import { openPopupAbout } from '../popups/openPopup';
import { viewOf } from '../shell/spawn';
import { signedPercent } from '../text/changes';
import { setMarkup } from '../text/prose';
import { words } from '../text/words';
import { ItemCell } from './ItemCell';
import { ItemInfoUI } from './ItemInfoUI';
import { changeWords, powerGainPercent, type Change } from './itemWords';
import { tinted } from './Note';

const { ccclass, property } = _decorator;

/** One thing that could go in a slot, or come out of it, with the change that it would make. */
@ccclass('GearRow')
export class GearRow extends Component {
  @property(ItemCell) private cell: ItemCell = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(RichText) private changeText: RichText = null!;
  @property(OddsShift) private odds: OddsShift = null!;
  @property(TextButton) private button: TextButton = null!;
  @property({ type: Prefab, tooltip: 'The ItemInfoUI, which a tap on the cell opens' })
  private infoPopup: Prefab = null!;
  @property({ tooltip: 'The height of the row with no text' }) private marginHeight = 94;
  @property({ tooltip: 'In pixels. More text makes the row taller' }) private leastHeight = 158;

  show(entry: Entry, change: Change, command: Command, choose: () => void): void {
    const wearer = wearerOf(GlobalThis.state.items, entry);
    const gain = powerGainPercent(change);
    const comesOff = wearer === change.heroId;
    const lines = [changeWords(change)];
    if (wearer && !comesOff)
      lines.push(tinted('amber', words('bag.taken_from', { hero: words(`hero.${wearer}.name`) })));

    this.cell.show(entry);
    this.cell.onPress(() =>
      openPopupAbout(this.infoPopup, ItemInfoUI, (info) => info.showEntry(entry.uid, change.heroId)),
    );
    this.nameLabel.string = words(`item.${entry.item}.name`);
    setMarkup(this.changeText, lines.join('\n'));
    this.button.show(
      `${words(comesOff ? 'bag.take_off' : 'bag.wear')}\n${signedPercent(gain)}%`,
      gain > 0 ? 'jade' : 'paper',
    );
    this.button.onPress(choose);
    this.odds.show(command);

    const textHeight = viewOf(this.changeText.node, UITransform).height;
    viewOf(this.node, UITransform).height = Math.max(textHeight + this.marginHeight, this.leastHeight);
  }
}

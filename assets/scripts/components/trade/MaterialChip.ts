import { _decorator, Label } from 'cc';
import type { Stack } from '../../data/items';
import { countOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { amount, price, words } from '../text/words';
import { ItemLink } from './ItemLink';

const { ccclass, property } = _decorator;

/** One material of a recipe: how many are held, and how many needed. */
@ccclass('MaterialChip')
export class MaterialChip extends ItemLink {
  @property(Label) private heldLabel: Label = null!;
  @property(Label) private neededLabel: Label = null!;

  show({ item, count }: Stack): void {
    const held = countOf(GlobalThis.state, item);
    this.showItem(item);
    this.heldLabel.string = amount(held);
    this.heldLabel.color = hue(held >= count ? 'jade' : 'red');
    this.neededLabel.string = words('forge.needed', { count: price(count) });
  }
}

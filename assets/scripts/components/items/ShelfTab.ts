import { _decorator, Component } from 'cc';
import { SHELF_IDS, type ShelfId } from '../../data/warehouse';
import { TextButton } from '../controls/TextButton';
import { dropdown } from '../shell/dropdown';
import { viewOf } from '../shell/spawn';

const { ccclass, property, requireComponent } = _decorator;

/** Says which shelf of the bag a button shows. */
@ccclass('ShelfTab')
@requireComponent(TextButton)
export class ShelfTab extends Component {
  @property({ type: dropdown(SHELF_IDS), tooltip: 'Its caption, and the items that a tap lists' })
  shelf: ShelfId = 'all';

  get button(): TextButton {
    return viewOf(this.node, TextButton);
  }
}

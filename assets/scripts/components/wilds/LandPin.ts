import { _decorator, Component } from 'cc';
import { LAND_IDS, type LandId } from '../../data/wilds/lands';
import { TextButton } from '../controls/TextButton';
import { dropdown } from '../shell/dropdown';

const { ccclass, property } = _decorator;

/** A land's button on the painting of them all. */
@ccclass('LandPin')
export class LandPin extends Component {
  @property({ type: dropdown(LAND_IDS), tooltip: 'The land that it chooses' }) land: LandId = 'meadow';
  @property(TextButton) button: TextButton = null!;
}

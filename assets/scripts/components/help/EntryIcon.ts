import { _decorator, Component } from 'cc';
import { FEATURE_IDS, type FeatureId } from '../../data/features';
import { dropdown } from '../shell/dropdown';

const { ccclass, property } = _decorator;

/** Beside a `HandbookPopup`, gives a feature's entry the picture of its door. */
@ccclass('EntryIcon')
export class EntryIcon extends Component {
  @property({ type: dropdown(FEATURE_IDS), tooltip: 'Whose entry takes the icon' }) feature: FeatureId = 'warehouse';
  @property({ tooltip: "The icon's name in the interface atlas" }) icon = '';
}

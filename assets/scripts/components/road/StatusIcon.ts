import { _decorator, Component } from 'cc';
import { STATUS_IDS, type StatusId } from '../../data/statuses';
import { dropdown } from '../shell/dropdown';

const { ccclass, property } = _decorator;

/** One of the small signs at a fighter's feet. */
@ccclass('StatusIcon')
export class StatusIcon extends Component {
  @property({ type: dropdown(STATUS_IDS), tooltip: 'It shows while the fighter has this status' })
  status: StatusId = 'stun';
}

import { _decorator, Component } from 'cc';
import { viewOf } from '../shell/spawn';
import { TextButton } from './TextButton';

const { ccclass, property, requireComponent } = _decorator;

/** Gives one of a row of buttons the number that it stands for. */
@ccclass('ButtonValue')
@requireComponent(TextButton)
export class ButtonValue extends Component {
  @property({ tooltip: 'The list that holds this button says what the number counts' }) value = 0;

  get button(): TextButton {
    return viewOf(this.node, TextButton);
  }
}

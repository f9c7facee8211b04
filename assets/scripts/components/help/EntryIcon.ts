import { _decorator, Component } from 'cc';

const { ccclass, property } = _decorator;

/** Beside a `HandbookPopup`, gives one entry the picture that another screen shows for it. */
@ccclass('EntryIcon')
export class EntryIcon extends Component {
  @property({ tooltip: "The entry's id" }) entry = '';
  @property({ tooltip: "The icon's name in the interface atlas" }) icon = '';
}

import { _decorator, Label } from 'cc';
import type { TextKey } from '../../data/text';
import { viewOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { words } from './words';

const { ccclass, property, requireComponent } = _decorator;

/** Keeps a fixed text in the player's language. */
@ccclass('LocalizedLabel')
@requireComponent(Label)
export class LocalizedLabel extends StateView {
  @property({ tooltip: 'A key of the tables in data/text, such as hub.title' }) private key = '';

  protected redraw(): void {
    viewOf(this.node, Label).string = words(this.key as TextKey);
  }
}

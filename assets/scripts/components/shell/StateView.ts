import { _decorator, Component } from 'cc';
import { GlobalThis, type StoreEvent } from '../../state/GlobalThis';
import { requests } from './requests';

const { ccclass } = _decorator;

export type Triggers = readonly StoreEvent['type'][];

const ALWAYS: Triggers = ['CaughtUp', 'SettingsChanged'];

/** A component that shows the store: it draws when enabled, and again on its triggers while it stays so. */
@ccclass('StateView')
export abstract class StateView extends Component {
  protected readonly triggers: Triggers = [];

  protected abstract redraw(): void;

  /** For further listeners, owned by `this`. They are removed on disabling. */
  protected listen?(): void;

  protected onEnable(): void {
    for (const type of ALWAYS.concat(this.triggers)) GlobalThis.on(type, this.redraw, this);
    requests.on('PicturesArrived', this.redraw, this);
    this.listen?.();
    this.redraw();
  }

  protected onDisable(): void {
    GlobalThis.off(this);
    requests.off(this);
  }
}

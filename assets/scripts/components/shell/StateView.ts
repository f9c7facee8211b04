import { _decorator, Component } from 'cc';
import { SECOND_MS } from '../../data/tuning';
import { GlobalThis, type StoreEvent } from '../../state/GlobalThis';
import { requests } from './requests';

const { ccclass } = _decorator;

export type Triggers = readonly StoreEvent['type'][];

const ALWAYS: Triggers = ['CaughtUp', 'SettingsChanged'];

/** A component that shows the store: it draws when enabled, and again on its triggers while it stays so. */
@ccclass('StateView')
export abstract class StateView extends Component {
  protected readonly triggers: Triggers = [];
  /** A view with a countdown or a clock in it is also drawn in each new second of the game. */
  protected readonly showsTime: boolean = false;
  private drawnSecond = 0;

  protected abstract redraw(): void;

  /** For further listeners, owned by `this`. They are removed on disabling. */
  protected listen?(): void;

  protected onEnable(): void {
    for (const type of ALWAYS.concat(this.triggers)) GlobalThis.on(type, this.redraw, this);
    if (this.showsTime) GlobalThis.on('Ticked', this.keepTime, this);
    requests.on('PicturesArrived', this.redraw, this);
    this.listen?.();
    this.redraw();
  }

  protected onDisable(): void {
    GlobalThis.off(this);
    requests.off(this);
  }

  private keepTime(): void {
    const second = Math.floor(GlobalThis.state.now / SECOND_MS);
    if (second === this.drawnSecond) return;
    this.drawnSecond = second;
    this.redraw();
  }
}

import { _decorator, Component } from 'cc';

const { ccclass } = _decorator;

/** Work that is too much for one frame. */
export interface Errand {
  readonly isDone: boolean;
  /** Its owner has nothing to show yet. */
  readonly isRough?: boolean;
  /** No more than a slice of trials. */
  step(): void;
}

interface Booking {
  owner: Component;
  errand: Errand;
  report: () => void;
}

let bookings: Booking[] = [];

/** Does one step of one errand in each frame, however many views are waiting, so that none can stall it. */
@ccclass('Backstage')
export class Backstage extends Component {
  /** In place of the owner's last. `report` follows each step. It is dropped once its owner is off the screen. */
  static book(owner: Component, errand: Errand, report: () => void): void {
    bookings = bookings.filter((booking) => booking.owner !== owner).concat({ owner, errand, report });
  }

  static cancel(owner: Component): void {
    bookings = bookings.filter((booking) => booking.owner !== owner);
  }

  protected update(): void {
    if (bookings.length === 0) return;
    bookings = bookings.filter(({ owner, errand }) => !errand.isDone && owner.isValid && owner.enabledInHierarchy);
    const next: Booking | undefined = bookings.find(({ errand }) => errand.isRough) ?? bookings[0];
    next?.errand.step();
    next?.report();
  }
}

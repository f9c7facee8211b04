import type { Vec2 } from 'cc';
import { requests } from '../shell/requests';

/** A tap this soon after another, in the same place, is the second half of a double tap. */
const DOUBLE_TAP_MS = 350;
/** One who taps along on something that repeats needs longer to see that it has gone. */
const RUN_MS = 600;
/** Less than the distance between the middles of two buttons. */
const SAME_PLACE = 64;

interface Tap {
  /** The component that would act on it. */
  target: object;
  /** Enter and Space count as one place. */
  place: Readonly<Vec2> | 'key';
  /** Its target is meant to be tapped again and again. */
  rapid: boolean;
}

function isSamePlace({ place: a }: Tap, { place: b }: Tap): boolean {
  return a === 'key' || b === 'key' ? a === b : Math.hypot(a.x - b.x, a.y - b.y) < SAME_PLACE;
}

/** Tells the taps that the player meant from those that strayed. Whatever acts on a tap asks here first. */
class Taps {
  private readonly held = new Map<object, Tap>();
  private last: Tap | undefined;
  private sinceLastMs = 0;
  private deafMs = 0;

  /** Whether any tap at all would be taken now. */
  get isSettled(): boolean {
    return this.deafMs <= 0 && !this.last;
  }

  /** A finger has landed. */
  begin(tap: Tap): void {
    if (this.isEcho(tap) || this.deafMs > 0) this.held.delete(tap.target);
    else this.held.set(tap.target, tap);
  }

  isHeld(target: object): boolean {
    return this.held.has(target);
  }

  /** The finger has lifted. Returns whether to act. */
  end(target: object): boolean {
    const tap = this.held.get(target);
    if (!tap) return false;
    this.held.delete(target);
    this.last = tap;
    this.sinceLastMs = 0;
    return true;
  }

  /** Enter or Space, which acts as it goes down. Returns whether to act. */
  key(target: object, rapid: boolean): boolean {
    this.begin({ target, place: 'key', rapid });
    return this.end(target);
  }

  /** The screen has changed under the player's hands: all that is held is let go, and no tap counts for a while. */
  interrupt(deafMs = 0): void {
    this.held.clear();
    this.deafMs = Math.max(this.deafMs, deafMs);
    requests.emit({ type: 'Interrupted' });
  }

  pass(ms: number): void {
    this.deafMs -= ms;
    this.sinceLastMs += ms;
    if (this.sinceLastMs >= (this.last?.rapid ? RUN_MS : DOUBLE_TAP_MS)) this.last = undefined;
  }

  private isEcho(tap: Tap): boolean {
    const { last } = this;
    if (!last) return false;
    if (tap.target === last.target) return !tap.rapid;
    if (!isSamePlace(tap, last)) return false;
    // Something else has come under the finger, and stays safe for as long as the tapping goes on.
    this.sinceLastMs = 0;
    return true;
  }
}

/** It outlives the scenes, as a double tap can. */
export const taps = new Taps();

import { GlobalEmitter } from './platform';
import { runtime } from './runtime';

export const KeyCode = {
  MOBILE_BACK: 6,
  BACKSPACE: 8,
  ENTER: 13,
  SHIFT_LEFT: 16,
  ESCAPE: 27,
  SPACE: 32,
  ARROW_LEFT: 37,
  ARROW_UP: 38,
  ARROW_RIGHT: 39,
  ARROW_DOWN: 40,
  DIGIT_1: 49,
  DIGIT_2: 50,
  DIGIT_3: 51,
  DIGIT_4: 52,
  DIGIT_5: 53,
  DIGIT_6: 54,
  DIGIT_7: 55,
  DIGIT_8: 56,
  KEY_A: 65,
  KEY_D: 68,
  KEY_E: 69,
  KEY_F: 70,
  KEY_M: 77,
  KEY_Q: 81,
  KEY_R: 82,
  KEY_S: 83,
  KEY_W: 87,
} as const;

export type KeyName = keyof typeof KeyCode;

export class EventKeyboard {
  constructor(readonly keyCode: number) {}
}

export class Input extends GlobalEmitter {
  static readonly EventType = { KEY_DOWN: 'keydown', KEY_UP: 'keyup' } as const;
}

export const input = new Input();

export function sendKey(type: 'keydown' | 'keyup', key: KeyName): void {
  runtime().events.emit(type, new EventKeyboard(KeyCode[key]));
}

import { EventTarget } from 'cc';

/** The engine's EventTarget, typed by a union of messages. */
export class Channel<Message extends { type: string }> {
  private readonly target = new EventTarget();

  on<Type extends Message['type']>(
    type: Type,
    listener: (message: Extract<Message, { type: Type }>) => void,
    owner: object,
  ): void {
    this.target.on(type, listener, owner);
  }

  /** Removes every listener that `owner` added. */
  off(owner: object): void {
    this.target.targetOff(owner);
  }

  emit(message: Message): void {
    this.target.emit(message.type, message);
  }
}

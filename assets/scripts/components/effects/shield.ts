import type { Node } from 'cc';

/** Of the bubble's picture. */
const SIZE = 150;

/** Puts a shield's bubble round a figure of this height, from its feet. */
export function fitShield(bubble: Node, height: number): void {
  bubble.setPosition(0, height / 2);
  bubble.setScale(height / SIZE, height / SIZE, 1);
}

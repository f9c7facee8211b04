import { ccclass } from '../core/classes';
import { BoxComponent } from './UITransform';

/** Clips the node's children, and their touches, to its box. */
@ccclass('cc.Mask')
export class Mask extends BoxComponent {}

/** Creator saves one beside each Mask, to draw its shape. It cannot be drawn with, so `cc` does not export it. */
@ccclass('cc.Graphics')
export class Graphics extends BoxComponent {}

import { Label } from 'cc';

/**
 * A label that is given a font, or shown again, reads its own `material`. The engine answers with a new copy, which is
 * slow to make and breaks the batch. No label of this game alters its material, so all are given the shared one.
 */
export function shareLabelMaterial(): void {
  Object.defineProperty(Label.prototype, 'material', {
    configurable: true,
    get(this: Label) {
      return this.sharedMaterial;
    },
  });
}

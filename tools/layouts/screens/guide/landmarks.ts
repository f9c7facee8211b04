import type { LandmarkId } from '../../../../assets/scripts/data/guide/lessons';
import { carrying, componentOf, script, type NodeLayout } from '../../language';

/** A button that the guide can point at. In a popup, it is an `enterTarget` too. */
export function landmark(id: LandmarkId, button: NodeLayout): NodeLayout {
  if (!componentOf(button, 'cc.Button')) throw new Error(`${button.name} is no button, so it cannot be a landmark.`);
  return carrying(button, script('Landmark', { landmark: id }));
}

/** The button of a popup that Enter presses. Never one whose action cannot be undone, such as a rebirth. */
export function enterTarget(button: NodeLayout): NodeLayout {
  return landmark('main', button);
}

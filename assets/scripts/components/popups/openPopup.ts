import type { Component, Prefab } from 'cc';
import type { FeatureId } from '../../data/features';
import { unlessOpen } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { requests, type Question } from '../shell/requests';
import { viewOf, type ViewClass } from '../shell/spawn';

export function openPopup(prefab: Prefab): void {
  requests.emit({ type: 'OpenPopup', prefab });
}

/** Until the feature opens, it says what opens it. */
export function openFeaturePopup(feature: FeatureId, prefab: Prefab): void {
  const refusal = unlessOpen(GlobalThis.state, feature);
  if (refusal) GlobalThis.emit({ type: 'Refused', refusal });
  else openPopup(prefab);
}

/** For a popup that is about something: `prepare` tells its component what, before it first draws. */
export function openPopupAbout<View extends Component>(
  prefab: Prefab,
  type: ViewClass<View>,
  prepare: (view: View) => void,
): void {
  requests.emit({ type: 'OpenPopup', prefab, prepare: (popup) => prepare(viewOf(popup, type)) });
}

export function ask(question: Question): void {
  requests.emit({ type: 'Ask', question });
}

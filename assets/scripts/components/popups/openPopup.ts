import type { Component, Prefab } from 'cc';
import { requests, type Question } from '../shell/requests';
import { viewOf, type ViewClass } from '../shell/spawn';

export function openPopup(prefab: Prefab): void {
  requests.emit({ type: 'OpenPopup', prefab });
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

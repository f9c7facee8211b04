import type { Animation } from '../animation/Animation';
import type { Prefab } from '../assets/Asset';
import type { AssetLibrary } from '../assets/AssetLibrary';
import type { Component } from '../scene/Component';
import type { Scene } from '../scene/Node';
import type { Timers } from '../scene/Timers';
import type { Label } from '../text/Label';
import type { RunningTween } from '../tween/RunningTween';
import type { Layout } from '../ui/Layout';
import type { CCObject } from './CCObject';
import type { EventTarget } from './EventTarget';
import type { Host } from './host';
import type { Design } from './view';

/** All the state of one run of the game. Replacing it is a reload. */
export interface Runtime {
  readonly host: Host;
  readonly library: AssetLibrary;
  /** The events of `game`, `input`, `screen` and `view`. */
  readonly events: EventTarget;
  readonly unstarted: Set<Component>;
  readonly updating: Set<Component>;
  readonly timers: Timers;
  readonly animations: Set<Animation>;
  readonly tweens: Set<RunningTween>;
  readonly layouts: Set<Layout>;
  readonly staleLabels: Set<Label>;
  readonly doomed: CCObject[];
  widgetsAreStale: boolean;
  scene: Scene | null;
  /** What the scene was made from. */
  savedScene?: Prefab;
  loadingScene: string | null;
  design: Design;
  frameRate: number;
}

let current: Runtime | undefined;

export function runtime(): Runtime {
  if (!current)
    throw new Error('The game is not running. A script must not use the engine while it is being imported.');
  return current;
}

export function setRuntime(next: Runtime): void {
  current = next;
}

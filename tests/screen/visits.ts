// Opens a game, and goes to the screen on which a test begins.
import type { LaunchOptions } from '../../tools/player/headless';
import { keptText } from '../rules/save/keptSaves';
import { SLOT_A } from './saves';
import { clock, Sitting } from './Sitting';

type Storage = Map<string, string>;

/** A released save, at the moment when it was written. */
export function openKept(name: string) {
  const text = keptText(name);
  clock.now = JSON.parse(text).savedAt;
  return Sitting.open({ storage: new Map([[SLOT_A, text]]) });
}

export async function behindDoor(door: string, storage: Storage) {
  const sitting = await Sitting.open({ storage });
  await sitting.travel('InnTab', `Doors/${door}`);
  return sitting;
}

export async function inStory(storage: Storage, options?: LaunchOptions) {
  const sitting = await Sitting.open({ storage, ...options });
  await sitting.travel('StoryTab', 'StoryPanel/Enter');
  return sitting;
}

export async function inWilds(storage: Storage) {
  const sitting = await Sitting.open({ storage });
  await sitting.travel('WildsTab', 'HomePanel/ToWilds');
  sitting.watch(200);
  return sitting;
}

/** Straight there, whether or not a button leads to it. */
export async function inScene(scene: string, storage: Storage, options?: LaunchOptions) {
  const sitting = await Sitting.open({ storage, ...options });
  sitting.host.script('components/shell/scenes').travelTo(scene);
  await sitting.host.settle();
  return sitting;
}

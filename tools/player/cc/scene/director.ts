import type { Prefab } from '../assets/Asset';
import { deserialize } from '../assets/deserialize';
import { error, warn } from '../core/platform';
import { runtime } from '../core/runtime';
import { alignWidgets } from '../ui/Widget';
import { activate } from './lifecycle';
import type { Node, Scene } from './Node';

/** The assets of a scene that is left stay loaded, unless it says otherwise. */
function letGo(saved: Prefab): void {
  saved.decRef(saved._objects.some(({ autoReleaseAssets }) => autoReleaseAssets));
}

function replaceScene(saved: Prefab): void {
  const state = runtime();
  if (state.savedScene) letGo(state.savedScene);
  state.savedScene = saved.addRef();
  state.scene?.destroy();
  for (const object of state.doomed.splice(0)) object._destroyNow();
  const scene = deserialize(saved);
  state.scene = scene;
  activate(scene);
  alignWidgets(scene);
}

export const director = {
  getScene(): Scene | null {
    return runtime().scene;
  },

  /** The old scene runs on until the new one has loaded. */
  loadScene(name: string, onLaunched?: (failure: Error | null) => void): boolean {
    const state = runtime();
    const uuid = state.library.catalog.scenes[name];
    if (!uuid) throw new Error(`There is no scene called ${name}.`);
    if (state.loadingScene) {
      warn(`${name} cannot be loaded while ${state.loadingScene} is loading.`);
      return false;
    }
    state.loadingScene = name;
    const launch = (failure?: Error): void => {
      state.loadingScene = null;
      if (failure) error(failure);
      else replaceScene(state.library.get(uuid) as Prefab);
      onLaunched?.(failure ?? null);
    };
    state.library.loadPart(`scenes/${name}`, (failure) =>
      failure ? launch(failure) : state.library.load([uuid], launch),
    );
    return true;
  },
};

export function find(path: string, referenceNode?: Node): Node | null {
  return (referenceNode ?? director.getScene())?.getChildByPath(path) ?? null;
}

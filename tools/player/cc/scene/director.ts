import { runtime } from '../core/runtime';
import type { Node, Scene } from './Node';

export const director = {
  getScene(): Scene | null {
    return runtime().scene;
  },
};

export function find(path: string, referenceNode?: Node): Node | null {
  return (referenceNode ?? director.getScene())?.getChildByPath(path) ?? null;
}

import { type ComponentLayout, type FileLayout, FILL, node, type NodeLayout } from './nodes';
import { colour, type Pair, ref } from './values';

export const DESIGN_SIZE: Pair = [720, 1280];

const CAMERA: ComponentLayout = {
  type: 'cc.Camera',
  fields: {
    _projection: 0,
    _priority: 0,
    _fov: 45,
    _fovAxis: 0,
    _orthoHeight: DESIGN_SIZE[1] / 2,
    _near: 0,
    _far: 2000,
    _color: colour('#1d1916'),
    _depth: 1,
    _stencil: 0,
    _clearFlags: 7,
    _rect: { __type__: 'cc.Rect', x: 0, y: 0, width: 1, height: 1 },
    _aperture: 19,
    _shutter: 7,
    _iso: 0,
    _screenScale: 1,
    _visibility: 1108344832,
    _targetTexture: null,
    _postProcess: null,
    _usePostProcess: false,
    _cameraType: -1,
    _trackingType: 0,
  },
};

const CANVAS: ComponentLayout = {
  type: 'cc.Canvas',
  fields: { _cameraComponent: ref('Canvas/Camera', 'cc.Camera'), _alignCanvasWithScreen: true },
};

/** The children go under a Canvas that fills the screen, after its Camera. */
export function scene(name: string, children: readonly NodeLayout[]): FileLayout {
  const camera = node('Camera', { components: [CAMERA] });
  return { kind: 'scene', name, root: node('Canvas', { widget: FILL, components: [CANVAS] }, [camera, ...children]) };
}

/** The root takes the prefab's name, as Creator's importer would make it. */
export function prefab(name: string, root: NodeLayout): FileLayout {
  return { kind: 'prefab', name, root: { ...root, name } };
}

/**
 * Makes the nodes that `build` gives instances of one prefab, which is what it gives for the `sample` arguments. Each
 * is saved as its differences from that: other values, other components, and more children after the prefab's own.
 */
export function part<Arguments extends unknown[]>(
  name: string,
  build: (...given: Arguments) => NodeLayout,
  ...sample: NoInfer<Arguments>
): (...given: Arguments) => NodeLayout {
  const source: FileLayout = { ...prefab(name, build(...sample)), isPart: true };
  return (...given) => ({ ...build(...given), part: source });
}

/** The files, and after them the parts that they nest. */
export function withParts(files: readonly FileLayout[]): FileLayout[] {
  const all = new Set(files);
  const gather = ({ part: source, children }: NodeLayout): void => {
    if (source) all.add(source);
    children.forEach(gather);
  };
  for (const { root } of all) gather(root);
  return [...all];
}

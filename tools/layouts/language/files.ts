import { type ComponentLayout, FILL, node, type NodeLayout } from './nodes';
import { colour, type Pair, ref } from './values';

/** One scene or prefab. */
export interface FileLayout {
  readonly kind: 'scene' | 'prefab';
  readonly name: string;
  readonly root: NodeLayout;
}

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

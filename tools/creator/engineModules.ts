// Which of the engine's modules a script or a saved file needs, read from the engine's own declarations.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { listAssets } from './assetFiles';

const DECLARATIONS = path.resolve(__dirname, '../../node_modules/@cocos/creator-types/engine/cc.d.ts');

/** The declarations list one module's exports after another. These are the names at which the module changes. */
const FIRST_EXPORTS: Readonly<Record<string, string | undefined>> = {
  macro: 'base',
  ReflectionProbeManager: '3d',
  MeshBuffer: '2d',
  utils: '3d',
  AnimationClip: 'animation',
  AudioClip: 'audio',
  Root: 'base',
  postProcess: 'custom-pipeline-post-process',
  rendering: 'custom-pipeline',
  dragonBones: 'dragon-bones',
  GeometryRenderer: 'geometry-renderer',
  EmptyDevice: 'gfx-empty',
  WebGLDevice: 'gfx-webgl',
  WebGL2Device: 'gfx-webgl2',
  WebGPUDevice: 'gfx-webgpu',
  Intersection2D: 'intersection-2d',
  ForwardPipeline: 'legacy-pipeline',
  PlaceMethod: 'light-probe',
  ParticleSystem2D: 'particle-2d',
  Billboard: 'particle',
  Physics2DUtils: 'physics-2d-framework',
  CharacterControllerContact: 'physics-framework',
  primitives: 'primitive',
  Profiler: 'profiler',
  SkelAnimDataHub: 'skeletal-animation',
  SortingLayers: '2d',
  sp: 'spine',
  HeightField: 'terrain',
  TiledMap: 'tiled-map',
  TweenSystem: 'tween',
  Button: 'ui',
  VideoClip: 'video',
  WebView: 'webview',
  DeviceType: 'xr',
  find: 'base',
  PhysicsSystem: 'physics-framework',
};

/** From Creator 3.8.6, these are modules of their own. */
const SPLIT_OFF = { AffineTransform: 'affine-transform', Graphics: 'graphics', Mask: 'mask', RichText: 'rich-text' };

/** The module of each value that `cc` exports. */
export function modulesByExport(): Map<string, string> {
  const exported = /^ {4}export (?:abstract )?(?:class|function|const|let|enum|namespace|import) (\w+)/gm;
  const modules = new Map<string, string>();
  let module = '';
  for (const [, name] of readFileSync(DECLARATIONS, 'utf8').matchAll(exported)) {
    module = FIRST_EXPORTS[name] ?? module;
    modules.set(name, module);
  }
  const lost = Object.keys(FIRST_EXPORTS).filter((name) => !modules.has(name));
  if (lost.length > 0) throw new Error(`The engine no longer declares ${lost.join(', ')}: renew FIRST_EXPORTS.`);
  return new Map([...modules, ...Object.entries(SPLIT_OFF)]);
}

/** The values that a script imports from `cc`, or the built-in classes that a saved file holds. */
function namesUsedIn(file: string, text: string): string[] {
  if (!file.endsWith('.ts')) return Array.from(text.matchAll(/"__type__": "cc\.(\w+)/g), ([, name]) => name);
  const lists = Array.from(text.matchAll(/^import {([^}]*)} from 'cc'/gm), ([, list]) => list.split(','));
  return lists.flat().map((imported) => imported.trim().split(' ')[0]);
}

/** Each use of a module that `named` leaves out. A build without it would fail only when that code ran. */
export function unnamedModuleFaults(assetsDir: string, named: readonly string[]): string[] {
  const modules = modulesByExport();
  return listAssets(assetsDir)
    .filter((file) => /\.(ts|scene|prefab|anim)$/.test(file))
    .flatMap((file) =>
      [...new Set(namesUsedIn(file, readFileSync(path.join(assetsDir, file), 'utf8')))].flatMap((name) => {
        const module = modules.get(name);
        return module && !named.includes(module) ? `${file} uses ${name}, of the module ${module}` : [];
      }),
    );
}

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { find, Node, UITransform } from '../../tools/player/cc';
import { launch, type LaunchOptions } from '../../tools/player/headless';

const roots: string[] = [];
afterAll(() => roots.forEach((root) => rmSync(root, { recursive: true })));

/** Writes a project whose scene is a 720 x 1280 Canvas with the given saved components. */
export function writeProject(components: object[] = [], files: Record<string, string | Buffer | object> = {}) {
  const onCanvas = [
    { __type__: 'cc.UITransform' },
    { __type__: 'cc.Widget', _alignFlags: 45 },
    { __type__: 'cc.Canvas' },
    ...components,
  ];
  const all = {
    'settings/v2/packages/project.json': { general: { designResolution: { width: 720, height: 1280 } } },
    'assets/resources.meta': { importer: 'directory', uuid: 'resources', userData: { isBundle: true } },
    'assets/scenes/Main.scene.meta': { importer: 'scene', uuid: 'main' },
    'assets/scenes/Main.scene': [
      { __type__: 'cc.SceneAsset', scene: { __id__: 1 } },
      { __type__: 'cc.Scene', _children: [{ __id__: 2 }] },
      {
        __type__: 'cc.Node',
        _name: 'Canvas',
        _parent: { __id__: 1 },
        _components: onCanvas.map((_, index) => ({ __id__: 3 + index })),
      },
      ...onCanvas.map((component) => ({ ...component, node: { __id__: 2 } })),
    ],
    ...files,
  };
  const root = mkdtempSync(join(tmpdir(), 'player-'));
  roots.push(root);
  for (const [path, content] of Object.entries(all)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return root;
}

export async function launchEmpty(options: LaunchOptions = {}) {
  const game = await launch({ root: writeProject(), ...options });
  return { game, canvas: find('Canvas') as Node };
}

export function box(parent: Node, name: string, width = 100, height = 100) {
  const node = new Node(name);
  node.addComponent(UITransform).setContentSize(width, height);
  parent.addChild(node);
  return node;
}

export function sizeOf(node: Node) {
  const { width, height } = node.getComponent(UITransform) as UITransform;
  return [width, height];
}

export function placeOf({ position }: Node) {
  return [position.x, position.y];
}

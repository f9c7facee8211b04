import { existsSync } from 'node:fs';
import path from 'node:path';
import { listAssets, type Meta, readMeta, type SubMeta } from '../../creator/assetFiles';
import { bundledPath } from '../../creator/bundles';
import { type ComponentScript, readComponentScripts } from '../../creator/componentScripts';
import { uuidOf } from '../../creator/meta';
import type { FileLayout, NodeLayout } from '../language/nodes';
import type { AssetRef, Pair } from '../language/values';

interface SavedAssetRef {
  __uuid__: string;
  __expectedType__: string;
}

function fileName({ kind, name }: Pick<FileLayout, 'kind' | 'name'>): string {
  return `${name}.${kind}`;
}

/** Finds what layouts refer to: the project's assets and scripts, and prefabs that are yet to be written. */
export class AssetCatalogue {
  private readonly scripts: ComponentScript[];
  /** Of the scenes and prefabs, by file name. */
  private readonly paths = new Map<string, string>();
  private readonly atlases = new Map<string, Meta | undefined>();

  constructor(
    private readonly assetsDir: string,
    layouts: readonly FileLayout[],
  ) {
    this.scripts = readComponentScripts(assetsDir);
    for (const file of layouts) this.paths.set(fileName(file), `${this.folderFor(file)}/${fileName(file)}`);
    for (const found of listAssets(assetsDir).filter((entry) => /\.(scene|prefab)$/.test(entry)))
      this.paths.set(path.posix.basename(found), found);
  }

  /** A file stays wherever it has been put. */
  pathOf(file: Pick<FileLayout, 'kind' | 'name'>): string {
    const assetPath = this.paths.get(fileName(file));
    if (!assetPath) throw new Error(`there is no ${fileName(file)}`);
    return assetPath;
  }

  script(className: string): ComponentScript {
    const found = this.scripts.filter((script) => path.posix.basename(script.assetPath) === `${className}.ts`);
    if (found.length === 0) throw new Error(`no ${className}.ts under assets/ holds a component`);
    if (found.length > 1) throw new Error(`${found.length} components are in files named ${className}.ts`);
    return found[0];
  }

  uuid(assetPath: string): string {
    const exists = this.paths.has(path.posix.basename(assetPath)) || existsSync(path.join(this.assetsDir, assetPath));
    if (!exists) throw new Error(`assets/${assetPath} does not exist`);
    return uuidOf(assetPath, this.assetsDir);
  }

  resolve({ kind, path: name }: AssetRef): SavedAssetRef {
    switch (kind) {
      case 'prefab':
        return { __uuid__: this.uuid(this.pathOf({ kind, name })), __expectedType__: 'cc.Prefab' };
      case 'frame':
        return { __uuid__: this.frame(name).uuid, __expectedType__: 'cc.SpriteFrame' };
      case 'atlas':
        return { __uuid__: this.uuid(`${bundledPath(name)}.plist`), __expectedType__: 'cc.SpriteAtlas' };
      case 'font':
        return { __uuid__: this.uuid(`${bundledPath(name)}.ttf`), __expectedType__: 'cc.TTFFont' };
      case 'clip':
        return { __uuid__: this.uuid(`${bundledPath(name)}.mp3`), __expectedType__: 'cc.AudioClip' };
      case 'animation':
        return { __uuid__: this.uuid(`animations/${name}.anim`), __expectedType__: 'cc.AnimationClip' };
    }
  }

  rawSize(framePath: string): Pair {
    const { rawWidth, rawHeight } = this.frame(framePath).userData;
    return [Number(rawWidth), Number(rawHeight)];
  }

  /** A new prefab joins the feature of its first script. */
  private folderFor({ kind, root, isPart }: FileLayout): string {
    if (kind === 'scene') return 'scenes';
    const typesIn = ({ components = [], children }: NodeLayout): string[] => [
      ...components.map(({ type }) => type),
      ...children.flatMap(typesIn),
    ];
    const [first] = typesIn(root).flatMap((type) => this.scripts.filter(({ className }) => className === type));
    const feature = first && /components\/(\w+)\//.exec(first.assetPath)?.[1];
    return path.posix.join('prefabs', isPart ? 'parts' : (feature ?? ''));
  }

  private frame(framePath: string): SubMeta {
    const { dir, base } = path.posix.parse(framePath);
    const atlasPath = `${bundledPath(dir)}.plist`;
    if (!this.atlases.has(atlasPath)) this.atlases.set(atlasPath, readMeta(atlasPath, this.assetsDir));
    const atlas = this.atlases.get(atlasPath);
    if (!atlas) throw new Error(`assets/${atlasPath} does not exist`);
    const frame = Object.values(atlas.subMetas).find(({ name }) => name === base);
    if (!frame) throw new Error(`assets/${atlasPath} has no frame "${base}"`);
    return frame;
  }
}

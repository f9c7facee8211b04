import { withParts } from '../language/files';
import type { FileLayout } from '../language/nodes';
import { AssetCatalogue } from './AssetCatalogue';
import { FileBuilder } from './FileBuilder';
import { withPlace } from './tree';
import { wholeTree } from './wholeTree';

export interface BuiltFile {
  readonly assetPath: string;
  readonly uuid: string;
  readonly text: string;
}

/** The text of each layout's file, and of each part's that they nest. */
export function buildFiles(assetsDir: string, layouts: readonly FileLayout[]): BuiltFile[] {
  const files = withParts(layouts);
  const catalogue = new AssetCatalogue(assetsDir, files);
  const builders = new Map<string, FileBuilder>();

  function builderOf(file: FileLayout): FileBuilder {
    const assetPath = catalogue.pathOf(file);
    const builder =
      builders.get(assetPath) ??
      withPlace(assetPath, () => {
        const root = wholeTree(file, catalogue, (part) => builderOf(part).asPart());
        return new FileBuilder(file, catalogue.uuid(assetPath), root);
      });
    builders.set(assetPath, builder);
    return builder;
  }

  return files.map((file, index) => {
    const assetPath = catalogue.pathOf(file);
    if (files.findIndex(({ kind, name }) => kind === file.kind && name === file.name) < index)
      throw new Error(`${assetPath}: two layouts have this name`);
    return { assetPath, uuid: catalogue.uuid(assetPath), text: builderOf(file).text() };
  });
}

import { bundleOf } from '../../assets/scripts/data/bundles';

/** Where the asset that scripts and layouts know by `path` lies under assets/. */
export function bundledPath(path: string): string {
  const bundle = bundleOf(path);
  return bundle === 'resources' ? `resources/${path}` : `bundles/${bundle}/${path}`;
}

// As in Creator's builds, a page starts with only what the first scene and the `resources` bundle need.
import { type Catalog, type CatalogPart, reachedFrom, START_SCENE } from '../cc/assets/catalog';

type Bundles = Catalog['bundles'];

/** The rest is a part for each scene and each bundle, named `scenes/NAME` or `bundles/NAME`. */
export function split(catalog: Catalog): { first: Catalog; later: Map<string, CatalogPart> } {
  const { resources, ...others } = catalog.bundles;
  const { [START_SCENE]: start, ...scenes } = catalog.scenes;

  function part(scene: string | undefined, bundles: Bundles, known: Catalog['assets'] = {}): CatalogPart {
    const listed = Object.values(bundles).flatMap((paths = {}) => Object.values(paths).flatMap((uuids) => uuids ?? []));
    const uuids = [...reachedFrom(catalog, scene ? [scene, ...listed] : listed)].filter((uuid) => !known[uuid]);
    return { bundles, assets: Object.fromEntries(uuids.map((uuid) => [uuid, catalog.assets[uuid]])) };
  }

  const first = { ...catalog, ...part(start, { resources }) };
  const later = new Map<string, CatalogPart>();
  for (const name in scenes) later.set(`scenes/${name}`, part(scenes[name], {}, first.assets));
  for (const name in others) later.set(`bundles/${name}`, part(undefined, { [name]: others[name] }, first.assets));
  return { first, later };
}

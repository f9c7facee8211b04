/** Which asset bundle holds which folders and files. The first match wins, and `road` has all the rest. */
const HOLDINGS = {
  // The first fight. Creator loads a bundle of this name with the game, and the others when they are asked for.
  resources: [
    'atlases/ui',
    'atlases/heroes',
    'atlases/skills',
    'atlases/leader',
    'regions/tang_frontier/scenery',
    'regions/tang_frontier/enemies',
    'fonts/text',
    'fonts/brush_en',
    'sounds',
  ],
  regions: ['regions', 'east', 'ending'],
  puppets: ['puppets', 'poses'],
  maps: ['world'],
  story: ['story', 'duel', 'fonts/tale'],
  wilds: ['wilds', 'beasts', 'base'],
};

export type BundleName = keyof typeof HOLDINGS | 'road';

const NAMES = Object.keys(HOLDINGS) as (keyof typeof HOLDINGS)[];

/** A path, such as `atlases/ui`, is the same whichever bundle holds it. */
export function bundleOf(path: string): BundleName {
  return NAMES.find((name) => HOLDINGS[name].some((held) => `${path}/`.startsWith(`${held}/`))) ?? 'road';
}

// Written at build time by the plugin in ../build.ts.
declare module 'virtual:project' {
  export const packed: import('../project/packing').PackedCatalog<import('../cc/assets/catalog').Catalog>;
  export const scripts: import('../cc/assets/catalog').Scripts;
}

interface Credit {
  id: 'tale' | 'icons' | 'fonts' | 'code' | 'notices';
  icon: string;
  /** The same in both languages, and in ASCII, which every face has. */
  works: readonly string[];
}

/** The licences' own texts are in `tools/web/public/licences.txt`. */
export const CREDITS: readonly Credit[] = [
  { id: 'tale', icon: 'icon_story', works: [] },
  { id: 'icons', icon: 'icon_star', works: ['CC BY 3.0: creativecommons.org/licenses/by/3.0'] },
  {
    id: 'fonts',
    icon: 'icon_skill',
    works: [
      'Noto Serif SC (c) 2012 Google Inc.',
      'Ma Shan Zheng (c) 2018 The MaShanZheng Project Authors',
      'Caveat Brush (c) 2015 Google Inc.',
    ],
  },
  {
    id: 'code',
    icon: 'icon_settings',
    works: [
      'Cocos Creator engine (c) Chukong Technologies, Xiamen Yaji Software. MIT',
      'PixiJS (c) Mathew Groves, Chad Engler. MIT',
      'valibot (c) Fabian Hiller. MIT',
      'crc-32 (c) SheetJS LLC. Apache 2.0',
      'fast-json-stable-stringify (c) Evgeny Poberezkin, James Halliday. MIT',
      'pako (c) Vitaly Puzrin, Andrei Tuputcyn, Jean-loup Gailly, Mark Adler. MIT, Zlib',
      'pathfinding (c) Xueqiao Xu. MIT',
      'heap, ported by Xueqiao Xu (c) Python Software Foundation. PSF',
      'Workbox (c) Google LLC. MIT',
    ],
  },
  { id: 'notices', icon: 'icon_info', works: [] },
];

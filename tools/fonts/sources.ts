export const SERIF = require.resolve('@expo-google-fonts/noto-serif-sc/800ExtraBold/NotoSerifSC_800ExtraBold.ttf');

/** The whole fonts that the game's faces are cut from. */
export const SOURCE_FONTS = {
  text: SERIF,
  text_whole: SERIF,
  tale: SERIF,
  brush_zh: require.resolve('@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff2'),
  brush_en: require.resolve('@fontsource/caveat-brush/files/caveat-brush-latin-400-normal.woff2'),
};

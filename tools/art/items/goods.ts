import { tinted } from './subject';

export const GOODS_SUBJECTS = {
  forge_stone: tinted('rune-stone', '#fbb060', '#6c4c48'),
  iron_sand: tinted('ore', '#c8d0d8', '#586070'),
  spirit_herb: tinted('herbs-bundle', '#b8e488', '#34804c'),
  cloud_silk: tinted('rolled-cloth', '#fce8f4', '#9c84d8'),
  star_iron: tinted('metal-bar', '#c8dcff', '#4c4ca0'),
  treasure_bowl: tinted('cauldron', '#fde488', '#c07818'),
  sutra_leaf: tinted('scroll-unfurled', '#fdf0c8', '#c09850'),
  iron_bun: tinted('dumpling-bao', '#fdf8ec', '#c0b49c'),
  lucky_incense: tinted('incense', '#f8c868', '#b0442c'),
  crystal_shard: tinted('crystal-shine', '#d8f8fc', '#58a8c8'),
  silver_horn: tinted('mighty-horn', '#fdfdfd', '#8894a8'),
  red_coral: tinted('coral', '#fb9484', '#c82c3c'),
  fox_hairpin: tinted('comb', '#b8f0d0', '#38946c'),
  poets_amber: tinted('amber-mosquito', '#fbd060', '#c86814'),
  ivory_toothpick: tinted('ivory-tusks', '#fdf8e4', '#c0a878'),
  temple_candle: tinted('candle-light', '#fde078', '#d0382c'),
};

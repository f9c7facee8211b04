import { BRIGHT, form, glint, group, line, rule, times, WHITE } from '../brush';
import { tinted } from './subject';

export const GOODS_SUBJECTS = {
  forge_stone: tinted('rune-stone', '#fbb060', '#6c4c48'),
  iron_sand: tinted('ore', '#c8d0d8', '#586070'),
  spirit_herb: tinted('herbs-bundle', '#b8e488', '#34804c'),
  cloud_silk: tinted('rolled-cloth', '#fce8f4', '#9c84d8'),
  star_iron: () =>
    group(
      times(3, (i) => line(`M${-4 + i * 9} ${-10 + i * 8}l${22 - i * 2} ${-22 + i * 2}`, 6, i === 1 ? WHITE : BRIGHT)),
      form(
        'M-28 4L-16 -12L4 -13L16 4L8 25L-18 27Z',
        '#4c4ca0',
        2.6,
        rule('M-16 -12L-8 6L16 4M-8 6L-18 27', 1.8, '#c8dcff'),
      ),
      glint(2, 14, 8, WHITE),
    ),
  treasure_bowl: tinted('cauldron', '#fde488', '#c07818'),
  sutra_leaf: tinted('scroll-unfurled', '#fdf0c8', '#c09850'),
  iron_bun: () =>
    group(
      form('M-30 20C-36 -26 36 -26 30 20Q0 29 -30 20Z', '#a8a49c', 2.6, rule('M4 -16L-3 -4L6 3L1 12', 2.2)),
      line('M-21 4Q-18 -6 -10 -9', 3.4, WHITE),
      form('M15 -30Q20 -34 25 -29L23 -19L20 -24L16 -20Z', WHITE, 1.6),
    ),
  lucky_incense: tinted('incense', '#f8c868', '#b0442c'),
  crystal_shard: tinted('crystal-shine', '#d8f8fc', '#58a8c8'),
  silver_horn: tinted('mighty-horn', '#fdfdfd', '#8894a8'),
  red_coral: tinted('coral', '#fb9484', '#c82c3c'),
  fox_hairpin: tinted('comb', '#b8f0d0', '#38946c'),
  poets_amber: tinted('amber-mosquito', '#fbd060', '#c86814'),
  ivory_toothpick: tinted('ivory-tusks', '#fdf8e4', '#c0a878'),
  temple_candle: tinted('candle-light', '#fde078', '#d0382c'),
};

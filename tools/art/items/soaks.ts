import { tinted } from './subject';

export const SOAK_SUBJECTS = {
  old_ginger: tinted('root-tip', '#f0d090', '#b8843c'),
  snake_gall: tinted('snake-jar', '#b8e494', '#34784c'),
  purple_lingzhi: tinted('mushroom-gills', '#d8a8e4', '#78388c'),
  river_pearl: tinted('oyster-pearl', '#f4fcff', '#68a8c8'),
  bodhi_seed: tinted('acorn', '#f0d498', '#946030'),
  heaven_peach: tinted('peach', '#fde0c0', '#f0587c'),
};

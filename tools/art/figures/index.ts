import type { Sheet } from '../brush';
import { bajie } from './heroes/bajie';
import { dragonHorse } from './heroes/dragon-horse';
import { shaWujing } from './heroes/sha-wujing';
import { tangMonk } from './heroes/tang-monk';
import { wukong } from './heroes/wukong';
import { avatarPicture, fighterPictures } from './pictures';
import { RARITY_FRAMES } from './portrait';

export const FIGURE_SHEETS: Sheet[] = [
  {
    path: 'atlases/heroes',
    pictures: [
      ...fighterPictures('wukong', wukong, 'right', RARITY_FRAMES.legend),
      ...fighterPictures('tang_monk', tangMonk, 'right', RARITY_FRAMES.epic),
      ...fighterPictures('dragon_horse', dragonHorse, 'right', RARITY_FRAMES.rare),
      ...fighterPictures('bajie', bajie, 'right', RARITY_FRAMES.epic),
      ...fighterPictures('sha_wujing', shaWujing, 'right', RARITY_FRAMES.rare),
      avatarPicture(wukong),
    ],
  },
];

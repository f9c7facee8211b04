// The large pictures of a legend, which are in a sheet of the legend's own.
import type { SpriteFrame } from 'cc';
import { HEROES, type HeroId } from '../../data/heroes';
import { pictures } from '../shell/pictures';

export const isLegend = (id: HeroId): boolean => HEROES[id].rarity === 'legend';

export const cutInPicture = (id: HeroId): SpriteFrame | null => pictures.later(`poses/${id}`, 'cut_in');

export const grandPicture = (id: HeroId): SpriteFrame | null => pictures.later(`poses/${id}`, 'grand');

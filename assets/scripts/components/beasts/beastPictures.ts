// For screens outside the wilds, which load the beasts' atlas only when they first show one.
import type { SpriteFrame } from 'cc';
import type { SpeciesId } from '../../data/wilds/species';
import { pictures } from '../shell/pictures';

export const speciesFigure = (id: SpeciesId): SpriteFrame | null => pictures.later('beasts/figures', id);
export const speciesPortrait = (id: SpeciesId): SpriteFrame | null =>
  pictures.later('beasts/figures', `portrait_${id}`);
